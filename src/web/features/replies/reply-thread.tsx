import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { TextField } from '../../client/text-field.js'
import { AdviceNote } from '../../ui/advice-note.js'
import { QuotedBubble } from '../../ui/bubble.js'
import { buttonStyle } from '../../ui/button.js'
import { SuggestionList } from '../../ui/suggestion-list.js'
import { ToolResult } from '../../ui/tool-result.js'
import { AskWhatToSay } from './ask-what-to-say.js'
import { MarkAsSent } from './mark-as-sent.js'
import type { RepliesTool } from './use-replies.js'

interface ReplyThreadProps {
  tool: RepliesTool
  intent: TextField
  /** Sends the form again, as it now stands. */
  onRetry(): void
}

export function ReplyThread({ tool, intent, onRetry }: ReplyThreadProps): ReactNode {
  const { run, input } = tool
  const needsAccount = run.error?.status === 401 && !run.error.body.redirect
  return (
    <ToolResult
      tool={tool}
      label="Generated Replies"
      working="Writing…"
      onRetry={onRetry}
      failure={needsAccount && <SignUpOffer reason={run.error?.message} />}
    >
      {(run.phase !== 'failed' || run.options.length > 0) && input && (
        <>
          <h3 className="display text-2xl">Generated Replies</h3>
          {input.mode === 'tone_reply' ? (
            <QuotedBubble from="them" text={input.messageToReplyTo} />
          ) : (
            <QuotedBubble from="draft" text={input.userInput} />
          )}
        </>
      )}
      {run.answer && <AdviceNote {...run.answer} />}
      <SuggestionList
        tool={tool}
        asked={input?.mode === 'tone_reply' ? input.messageToReplyTo : undefined}
        afterCopy={(message, label) => <MarkAsSent tool={tool} message={message} label={label} />}
        labelOf={(number) => `Option ${number}`}
        copiedToast={{ title: 'Copied!', text: 'Reply copied to clipboard' }}
        className="-m-1 p-1 sm:max-h-[600px] sm:overflow-y-auto"
      />
      <AskWhatToSay advice={run.answer?.advice} intent={intent} onSend={onRetry} />
    </ToolResult>
  )
}

function SignUpOffer({ reason }: { reason?: string }): ReactNode {
  return (
    <div role="alert" className="space-y-3 rounded-field bg-blue-wash p-4">
      <p className="font-semibold">{reason}</p>
      <p className="text-sm">Your message will be waiting when you’re in.</p>
      <Link to="/auth" className={`${buttonStyle('ink', 'large')} w-full`}>
        Sign up free
      </Link>
    </div>
  )
}
