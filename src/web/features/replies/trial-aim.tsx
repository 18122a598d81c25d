import { Plus } from 'lucide-react'
import { type ReactNode, Suspense, useState } from 'react'
import { textButton } from '../../ui/chat-box/pick-files.js'
import type { Box } from '../../ui/chat-box/use-chat-box.js'
import { lazyPart } from '../../ui/lazy-part.js'

const AimPicker = lazyPart(async () => (await import('./aim-picker.js')).AimPicker)

/** Folded away until it is asked for, or the chat already has an aim. */
export function TrialAim({ box }: { box: Box }): ReactNode {
  const [wasOpened, setOpened] = useState(false)
  const opener = (
    <button type="button" onClick={() => setOpened(true)} className={`${textButton} gap-1!`}>
      <Plus className="size-4" />
      <span className="sr-only">Choose </span>
      Your aim
    </button>
  )
  if (!wasOpened && !box.conversation.aim) return opener
  return (
    <Suspense fallback={opener}>
      <div className="w-full pt-1">
        <AimPicker box={box} takesFocus={wasOpened} />
      </div>
    </Suspense>
  )
}
