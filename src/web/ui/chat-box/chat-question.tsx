import { type ReactNode, useEffect, useRef } from 'react'
import { chatAuthors } from '../../../chats/sides.js'
import type { Intake } from '../../client/intake/intake.js'
import { isOwnOnly } from '../../client/intake/learn-voice.js'
import { addToChat, dismissQuestion, replaceChat, sayWhoIsMe, settle } from '../../client/intake/settle.js'
import { Button } from '../button.js'
import { ChatList } from './chat-list.js'
import type { Box } from './use-chat-box.js'

/** Wraps the action of a button that is about to go, so that focus stays in the box. */
export type Pressing = (action: () => void) => () => void

interface ChatQuestionProps {
  box: Box
  question: NonNullable<Intake['question']>
  pressing: Pressing
}

const titles = {
  'which-chat': 'Which chat?',
  'who-is-who': 'Which one is you?',
  'same-person': 'Is this the same chat?',
}

export function ChatQuestion({ box, question, pressing }: ChatQuestionProps): ReactNode {
  const card = useRef<HTMLFieldSetElement>(null)
  const { pasted } = question
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new question is read out
  useEffect(() => card.current?.focus(), [question])

  const choice = (label: string, action: () => void, look: 'ink' | 'outline' | 'quiet' = 'outline'): ReactNode => (
    <Button key={label} look={look} onClick={pressing(action)} className="max-w-full">
      <span className="truncate">{label}</span>
    </Button>
  )

  return (
    <fieldset
      ref={card}
      id={`${box.name}-question`}
      tabIndex={-1}
      className="mb-3 min-w-0 scroll-my-28 rounded-field bg-blue-wash p-4 outline-none"
    >
      <legend className="float-left mb-2 w-full font-semibold">{titles[question.ask]}</legend>
      <div className="clear-both flex flex-wrap gap-2">
        {question.ask === 'which-chat' && question.chats.every(isOwnOnly) && (
          <p className="text-sm">
            This export has only your own messages, so there is nothing to answer. They will help suggestions sound like
            you. Pick a chat to carry on with it, or cancel.
          </p>
        )}
        {question.ask === 'which-chat' && (
          <ChatList chats={question.chats} onPick={(chat) => pressing(() => settle(box, [chat], pasted))()} />
        )}
        {question.ask === 'who-is-who' && (
          <>
            {chatAuthors(question.chat).map((name) => choice(name, () => sayWhoIsMe(box, question.chat, name, pasted)))}
            {chatAuthors(question.chat).length !== 2 &&
              choice('I’m not in it', () => sayWhoIsMe(box, question.chat, null, pasted))}
          </>
        )}
        {question.ask === 'same-person' && (
          <>
            <p className="line-clamp-4 w-full text-sm wrap-anywhere">
              It does not join up with the chat below. It {question.chat.title && `is with ${question.chat.title} and `}
              ends “<bdi>{question.chat.turns.at(-1)?.text.slice(0, 120)}</bdi>”
            </p>
            {choice('Start a new chat', () => replaceChat(box, question.chat, pasted), 'ink')}
            {choice('Add to this chat', () => addToChat(box, question.chat, pasted))}
          </>
        )}
        {choice(pasted ? 'Keep as plain text' : 'Cancel', () => dismissQuestion(box), 'quiet')}
      </div>
    </fieldset>
  )
}
