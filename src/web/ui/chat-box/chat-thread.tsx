import { ArrowLeftRight } from 'lucide-react'
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react'
import type { ChatTurn, Side } from '../../../chats/chat.js'
import { chatAuthors } from '../../../chats/sides.js'
import { revise, startOver, takeTyped } from '../../client/intake/changes.js'
import { isOwnOnly } from '../../client/intake/learn-voice.js'
import { countOf, swapSides } from '../../client/intake/settle.js'
import { useVoice } from '../../client/voice.js'
import { Callout } from '../callout.js'
import type { Pressing } from './chat-question.js'
import { textButton } from './pick-files.js'
import { TurnBubble } from './turn-bubble.js'
import type { Box } from './use-chat-box.js'

const shownAtFirst = 12
const shownPerPress = 50

interface ChatThreadProps {
  box: Box
  isContext?: boolean
  pressing: Pressing
}

/** The latest bubbles, each of which opens to be corrected. */
export function ChatThread({ box, isContext, pressing }: ChatThreadProps): ReactNode {
  const { conversation } = box
  const { turns, title, leftOut } = conversation
  const [shown, setShown] = useState(shownAtFirst)
  const [openIndex, setOpenIndex] = useState<number>()
  const hasVoice = useVoice() !== undefined
  const first = Math.max(0, turns.length - shown)
  const isGroup = chatAuthors(conversation).length > 2
  const hasTyped = box.turns.length > turns.length

  // Counted from the bottom, so that earlier bubbles arrive above the ones in view.
  const scroller = useRef<HTMLDivElement>(null)
  const fromBottom = useRef(0)
  const lastText = turns.at(-1)?.text
  // biome-ignore lint/correctness/useExhaustiveDependencies: more is shown, or the chat has a new end
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scroller.current.scrollHeight - fromBottom.current)
    fromBottom.current = 0
  }, [shown, lastText])

  function showEarlier(): void {
    fromBottom.current = scroller.current?.scrollHeight ?? 0
    if (first <= shownPerPress) scroller.current?.focus({ preventScroll: true })
    setShown(shown + shownPerPress)
  }

  function replace(index: number, turn: ChatTurn | undefined, what: string): void {
    revise(box, { turns: turn ? turns.with(index, turn) : turns.toSpliced(index, 1) }, { what })
  }

  function remove(index: number): void {
    setOpenIndex(undefined)
    replace(index, undefined, 'Message deleted.')
  }

  function addTyped(from: Side): void {
    const text = takeTyped(box)
    const turn = { author: null, from, text: text.trim(), at: null }
    revise(box, { turns: [...turns, turn] }, { what: 'Added 1 message.', text })
  }

  return (
    <section aria-label="Your chat" className="rounded-field border border-line bg-paper">
      <div className="flex items-center gap-x-4 border-b border-line px-3">
        <p className="min-w-0 flex-1 truncate font-semibold">{title ?? 'Your chat'}</p>
        <button type="button" onClick={() => swapSides(box)} className={textButton}>
          <ArrowLeftRight className="size-4" />
          Swap sides
        </button>
        <button type="button" onClick={pressing(() => startOver(box))} className={textButton}>
          Start over
        </button>
      </div>
      <div ref={scroller} tabIndex={-1} className="relative max-h-[min(22rem,45svh)] overflow-y-auto p-3 outline-none">
        {first > 0 && (
          <button type="button" onClick={showEarlier} className={`${textButton} mx-auto -mt-2`}>
            Show earlier
          </button>
        )}
        <ol className="space-y-1.5">
          {turns.slice(first).map((turn, offset) => {
            const index = first + offset
            return (
              <TurnBubble
                key={index}
                turn={turn}
                author={isGroup && turn.from === 'them' ? turn.author : null}
                isOpen={openIndex === index}
                onOpenChange={(isOpen) => setOpenIndex(isOpen ? index : undefined)}
                onChange={(next, what) => replace(index, next, what)}
                onDelete={pressing(() => remove(index))}
              />
            )
          })}
        </ol>
      </div>
      <div className="border-t border-line px-3 text-[0.8125rem] text-soft">
        {hasTyped ? (
          <div className="flex flex-wrap items-center gap-x-4">
            Add what you typed as
            {(['them', 'me'] as const).map((side) => (
              <button key={side} type="button" onClick={pressing(() => addTyped(side))} className={textButton}>
                {side === 'me' ? 'Your bubble' : 'Their bubble'}
              </button>
            ))}
          </div>
        ) : (
          <p className="py-2">
            {conversation.hasGuessedSides
              ? 'That text does not say who wrote what. Tap each of your own bubbles, and move it to your side.'
              : 'You are on the right. Tap a bubble to correct it.'}
            {leftOut && ` The latest ${countOf(turns.length)} are kept, and ${countOf(leftOut)} before them left out.`}
          </p>
        )}
        {isOwnOnly(conversation) && !hasTyped && !isContext && (
          <Callout colour="amber" role="status" className="mb-3">
            This chat has only your own messages, so there is nothing to answer.{' '}
            {hasVoice && 'They will help suggestions sound like you. '}Type what your match said below, or swap sides if
            these are theirs.
          </Callout>
        )}
      </div>
    </section>
  )
}
