import { type ReactNode, use } from 'react'
import { limits } from '../../../contract/limits.js'
import type { AskAnswer } from '../../../contract/tool-answers.js'
import type { AskRequest } from '../../../contract/tool-requests.js'
import { track } from '../../client/analytics.js'
import { useTextField } from '../../client/text-field.js'
import { ResultPrefix, useTool } from '../../client/use-tool.js'
import { isRepeatClick } from '../../ui/button.js'
import { CitedBubbles } from '../../ui/cited-bubbles.js'
import { Finding, Findings } from '../../ui/finding.js'
import { PlaybookNote } from '../../ui/playbook-note.js'
import { SendLine } from '../../ui/send-line.js'
import { Suggestion } from '../../ui/suggestion.js'
import { toastError } from '../../ui/toast.js'
import { ToolResult } from '../../ui/tool-result.js'

export type AskedChat = Omit<AskRequest, 'question'>

const commonQuestions = ['Should I text again?', 'Was that too much?', 'Are they interested?', 'Should I ask them out?']
const missingQuestion = { title: 'Missing question', text: 'Please type a question, or tap one of those above' }
const copiedToast = { title: 'Copied!', text: 'Message copied to clipboard' }

export function AskTool({ chatName, checkChat }: { chatName: string; checkChat(): AskedChat | undefined }): ReactNode {
  const ownQuestion = useTextField(`${use(ResultPrefix)}question`, 'Your own question')
  const tool = useTool<AskRequest, AskAnswer>('/api/ask', {
    conversationOf: () => chatName,
    onDone: () => track('chat_question'),
    onError: ({ message }) => toastError({ title: 'Error answering your question', text: message }),
  })
  const { run, input } = tool
  const isPending = run.phase === 'pending'

  function ask(question: string): void {
    const chat = checkChat()
    if (chat) void tool.start({ question, ...chat })
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        {commonQuestions.map((question) => (
          <button
            key={question}
            type="button"
            disabled={isPending}
            onClick={(event) => isRepeatClick(event) || ask(question)}
            className="min-h-11 rounded-bubble border border-line bg-paper px-2 text-sm leading-tight font-semibold transition-colors enabled:hover:border-edge disabled:opacity-50"
          >
            {question}
          </button>
        ))}
        <SendLine
          field={{ ...ownQuestion, limit: limits.intentCharacters }}
          placeholder="Or ask your own question"
          action="Ask"
          whenMissing={missingQuestion}
          isBusy={isPending}
          onSend={ask}
          className="col-span-2"
        />
      </div>
      <ToolResult tool={tool} label="Answer" working="Reading your chat…" onRetry={() => input && ask(input.question)}>
        {run.phase !== 'failed' && (
          <h3 dir="auto" className="display text-xl leading-tight wrap-anywhere">
            {input?.question}
          </h3>
        )}
        {run.answer && <StraightAnswer {...run.answer} />}
        {(run.answer ? (run.answer.replies ?? []) : run.options).map(({ text }) => (
          <Suggestion key={text} label="To Send" name="Message to Send" text={text} copiedToast={copiedToast} />
        ))}
        <PlaybookNote source={run.answer?.replies?.[0]?.source} />
      </ToolResult>
    </>
  )
}

function StraightAnswer({ answer, bubbles }: AskAnswer): ReactNode {
  return (
    <Findings>
      <p dir="auto" className="-mt-2 text-[1.0625rem] wrap-anywhere">
        {answer}
      </p>
      {bubbles.length > 0 && (
        <Finding title="Going By">
          <div className="space-y-1.5 rounded-field border border-line bg-paper p-3">
            <CitedBubbles bubbles={bubbles} />
          </div>
        </Finding>
      )}
    </Findings>
  )
}
