import { Plus } from 'lucide-react'
import { type ClipboardEvent, type ReactNode, Suspense, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { longestInField } from '../../client/intake/intake.js'
import { lazyPart } from '../lazy-part.js'
import { TextArea } from '../text-area.js'
import { PickFiles, textButton } from './pick-files.js'
import type { Box } from './use-chat-box.js'
import { dropTarget, useDroppedFiles } from './use-dropped-files.js'

// Plain typing needs none of this.
const BoxContents = lazyPart(async () => (await import('./box-contents.js')).BoxContents)

const couldBeAChat = (text: string): boolean => text.length > 5 && /[:：\n]/.test(text.trim())

interface ChatBoxProps {
  box: Box
  placeholder: string
  /** The chat is only background to a draft, so the box is folded away until it is asked for or filled. */
  isContext?: boolean
}

/** One box for a typed message, a pasted chat, screenshots or an export. */
export function ChatBox({ box, placeholder, isContext }: ChatBoxProps): ReactNode {
  const { name, field, intake, hasBubbles, bring } = box
  const area = useRef<HTMLDivElement>(null)
  const isDragging = useDroppedFiles(area, (files) => bring({ files }))
  const hasContents = Boolean(hasBubbles || intake.progress || intake.error || intake.question || intake.change)
  const [isOpen, setOpen] = useState(false)
  if (isContext && !isOpen && (hasContents || field.value)) setOpen(true)

  function onPaste(event: ClipboardEvent): void {
    if ((event.target as HTMLElement).id !== field.name) return
    const text = event.clipboardData.getData('text/plain')
    if (text.length > longestInField) {
      event.preventDefault()
      bring({ text })
    } else if (field.value && couldBeAChat(text)) bring({ text, isInField: true })
  }

  function onChange(text: string): void {
    field.onChange(text)
    // A phone keyboard's own clipboard sends no paste event, but nobody types this much in one stroke.
    if (!field.value && couldBeAChat(text)) bring({ text, isInField: true })
  }

  function open(): void {
    flushSync(() => setOpen(true))
    document.getElementById(field.name)?.focus()
  }

  return (
    <div
      ref={area}
      id={`${name}-box`}
      tabIndex={-1}
      onPaste={onPaste}
      className={`min-w-0 ${isDragging ? dropTarget : 'outline-none'}`}
    >
      {isContext && !isOpen ? (
        <button type="button" onClick={open} className={`${textButton} -mt-1 -mb-3 gap-1`}>
          <Plus className="size-4" />
          <span className="sr-only">Add </span>
          The chat so far
        </button>
      ) : (
        <>
          <p role="status" className="sr-only">
            {intake.progress ? 'Reading your chat…' : intake.change?.what}
          </p>
          <Suspense>{hasContents && <BoxContents box={box} isContext={isContext} />}</Suspense>
          <TextArea
            key={field.name}
            field={{ ...field, onChange }}
            required={!hasBubbles && !isContext}
            placeholder={hasBubbles ? 'Their next message, or more of the chat' : placeholder}
            hint={hasBubbles && field.value && 'This counts as their newest message.'}
            tray={
              <PickFiles accept="image/*,.txt,.zip,.json,.html,.md" onFiles={(files) => bring({ files })}>
                {hasBubbles ? 'Add more screenshots' : 'Add screenshots or a chat export'}
              </PickFiles>
            }
          />
        </>
      )}
    </div>
  )
}
