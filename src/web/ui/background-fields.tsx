import { Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import type { TextField } from '../client/text-field.js'
import { TextArea } from './text-area.js'

/** Optional context for a tool, folded away until asked for. */
export function BackgroundFields({ aboutMe, saidBefore }: { aboutMe: TextField; saidBefore?: TextField }): ReactNode {
  return (
    <div className="-my-1 flex flex-wrap gap-x-4">
      {saidBefore && <Folded field={saidBefore} placeholder="Your last message to them" />}
      <Folded
        field={aboutMe}
        placeholder="Nurse in Leeds, bad at chess, good at curry"
        hint="Gives the suggestions real facts to use. Remembered until you close this tab or log out."
      />
    </div>
  )
}

function Folded(props: { field: TextField; placeholder: string; hint?: string }): ReactNode {
  const { field } = props
  const [isOpen, setOpen] = useState(false)
  // Text that will be sent is never hidden, and a field does not vanish when it is emptied.
  if (field.value && !isOpen) setOpen(true)

  if (isOpen) {
    return (
      <div className="w-full py-2">
        <TextArea {...props} />
      </div>
    )
  }

  function open(): void {
    flushSync(() => setOpen(true))
    document.getElementById(field.name)?.focus()
  }

  return (
    <button type="button" onClick={open} className="flex min-h-11 items-center gap-1 text-sm font-semibold text-air">
      <Plus className="size-4" />
      <span className="sr-only">Add </span>
      {field.label}
    </button>
  )
}
