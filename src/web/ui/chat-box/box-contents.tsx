import { type ReactNode, useEffect, useRef } from 'react'
import { undo } from '../../client/intake/changes.js'
import { stopReading } from '../../client/intake/intake.js'
import { joinLastChat } from '../../client/intake/settle.js'
import { ChatQuestion } from './chat-question.js'
import { ChatThread } from './chat-thread.js'
import { textButton } from './pick-files.js'
import { ReadError, ReadProgress } from './read-progress.js'
import type { Box } from './use-chat-box.js'

/** All that a box shows above its text area. */
export function BoxContents({ box, isContext }: { box: Box; isContext?: boolean }): ReactNode {
  const { name, conversation, intake, hasBubbles } = box
  const { progress, error, question, change } = intake
  const canUndo = !progress && !question && change?.after === JSON.stringify(conversation.turns)
  const unjoined = change?.unjoined
  const news = useRef<HTMLDivElement>(null)

  // A file can be dropped or pasted while the box is out of sight.
  const headline = progress ? 'reading' : error
  useEffect(() => {
    if (headline) news.current?.scrollIntoView({ block: 'nearest' })
  }, [headline])

  /** The button that was pressed is about to go. */
  const keepFocus = (): void => document.getElementById(`${name}-box`)?.focus({ preventScroll: true })
  const pressing = (action: () => void) => (): void => {
    keepFocus()
    action()
  }

  return (
    <div className="mb-2">
      {question && <ChatQuestion box={box} question={question} pressing={pressing} />}
      {hasBubbles && <ChatThread key={conversation.id} box={box} isContext={isContext} pressing={pressing} />}
      <div ref={news} className="scroll-my-28">
        {progress && <ReadProgress progress={progress} onCancel={pressing(() => stopReading(name))} />}
        {error && <ReadError message={error} />}
        {canUndo && (
          <div className="flex flex-wrap items-center gap-x-2 text-sm text-soft">
            <p aria-hidden="true">{change.what}</p>
            <button type="button" onClick={pressing(() => undo(box))} className={`${textButton} min-w-11`}>
              {change.undoLabel}
            </button>
            {unjoined && (
              <button type="button" onClick={pressing(() => joinLastChat(box, unjoined))} className={textButton}>
                Add to the last chat
              </button>
            )}
          </div>
        )}
      </div>
    </div>
  )
}
