import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { flushSync } from 'react-dom'
import type { ChatTurn } from '../../../chats/chat.js'
import { limits } from '../../../contract/limits.js'
import { onOtherSide } from '../../client/intake/changes.js'
import { isEmpty } from '../../client/text-field.js'
import { Button, isRepeatClick } from '../button.js'
import { fieldStyle } from '../text-area.js'

const looks = {
  them: 'mr-auto rounded-bl-md bg-sunk text-ink',
  me: 'ml-auto rounded-br-md bg-bubble text-on-bubble',
}

interface TurnBubbleProps {
  turn: ChatTurn
  /** Shown where several people share the left side. */
  author: string | null
  isOpen: boolean
  onOpenChange(isOpen: boolean): void
  onChange(turn: ChatTurn, what: string): void
  onDelete(): void
}

export function TurnBubble({ turn, author, isOpen, onOpenChange, onChange, onDelete }: TurnBubbleProps): ReactNode {
  const item = useRef<HTMLLIElement>(null)
  const editor = useRef<HTMLTextAreaElement>(null)
  const side = turn.from ?? 'them'

  useEffect(() => {
    if (!isOpen) return
    // The item and not its field, so that a phone's keyboard stays away until there is something to type.
    item.current?.focus({ preventScroll: true })
    item.current?.scrollIntoView({ block: 'nearest' })
  }, [isOpen])

  /** On leaving the field, so that a correction is never lost to a tap elsewhere. */
  function save(): void {
    const text = editor.current?.value.trim() ?? ''
    if (text !== turn.text.trim() && !isEmpty(text)) onChange({ ...turn, text }, 'Message changed.')
  }

  function close(): void {
    flushSync(() => onOpenChange(false))
    item.current?.querySelector('button')?.focus()
  }

  function done(): void {
    if (isEmpty(editor.current?.value ?? '')) onDelete()
    else {
      save()
      close()
    }
  }

  function move(): void {
    const text = editor.current?.value.trim() || turn.text
    onChange(onOtherSide({ ...turn, text }), 'Message moved.')
    close()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
    event.preventDefault()
    event.stopPropagation()
    done()
  }

  return (
    <li ref={item} tabIndex={-1} className="scroll-my-2 outline-none">
      {isOpen ? (
        <div className="rounded-field border border-line bg-card p-2">
          <textarea
            ref={editor}
            key={turn.text}
            aria-label={side === 'me' ? 'Your message' : 'Their message'}
            defaultValue={turn.text}
            dir="auto"
            enterKeyHint="done"
            onBlur={save}
            onKeyDown={onKeyDown}
            className={`${fieldStyle} field-sizing-content max-h-40 resize-none`}
          />
          <div
            // A double click on the bubble ends on one of these.
            onClickCapture={(event) => isRepeatClick(event) && event.stopPropagation()}
            className="mt-2 flex flex-wrap justify-end gap-1.5 *:px-3"
          >
            <Button look="quiet" onClick={onDelete} className="mr-auto">
              Delete
            </Button>
            <Button onClick={move}>{side === 'me' ? 'Move to theirs' : 'Move to mine'}</Button>
            <Button look="ink" onClick={done}>
              Done
            </Button>
          </div>
        </div>
      ) : (
        <button
          type="button"
          onClick={() => onOpenChange(true)}
          className={`block min-h-11 max-w-[86%] min-w-11 rounded-bubble px-3.5 py-2 text-start leading-snug ${looks[side]}`}
        >
          <span className="sr-only">{side === 'me' ? 'You wrote: ' : 'They wrote: '}</span>
          {author && <span className="block text-xs font-semibold">{author}</span>}
          <span dir="auto" className="line-clamp-12 whitespace-pre-wrap wrap-anywhere">
            {turn.text}
          </span>
          {turn.text.length > limits.fieldCharacters && (
            <span className="mt-1 block text-xs font-semibold">
              Only its first {limits.fieldCharacters.toLocaleString('en-GB')} characters are used.
            </span>
          )}
        </button>
      )}
    </li>
  )
}
