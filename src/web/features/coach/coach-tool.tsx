import type { ReactNode } from 'react'
import type { Coaching } from '../../../contract/tool-answers.js'
import type { MessageRequest } from '../../../contract/tool-requests.js'
import { track } from '../../client/analytics.js'
import { optionalText, useAboutMe, useTextField } from '../../client/text-field.js'
import { useTool } from '../../client/use-tool.js'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton } from '../../ui/button.js'
import { checkFields } from '../../ui/check-fields.js'
import { Form } from '../../ui/form.js'
import { TextArea } from '../../ui/text-area.js'
import { toastError } from '../../ui/toast.js'
import { dialogDraft } from '../../ui/tool-dialog.js'
import { ToolResult } from '../../ui/tool-result.js'
import { Feedback } from './feedback.js'

const missingDraft = { title: 'Missing message', text: 'Please enter your draft message for analysis' }

export function CoachTool(): ReactNode {
  const draft = useTextField(dialogDraft('draft'), 'Your draft')
  const aboutMe = useAboutMe()
  const tool = useTool<MessageRequest, Coaching>('/api/message-coach', {
    onDone: () => track('message_coach'),
    onError: ({ message }) => toastError({ title: 'Error analyzing message', text: message }),
  })

  function submit(): void {
    if (!checkFields(draft, missingDraft, [aboutMe])) return
    void tool.start({ message: draft.value, aboutMe: optionalText(aboutMe) })
  }

  return (
    <>
      <Form onSubmit={submit}>
        <TextArea field={draft} required placeholder="The message you’re about to send" />
        <BackgroundFields aboutMe={aboutMe} />
        <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Analyzing...">
          Analyze Message
        </SubmitButton>
      </Form>
      <ToolResult tool={tool} label="Feedback" working="Reading your draft…" onRetry={submit}>
        {tool.run.answer && <Feedback coaching={tool.run.answer} />}
      </ToolResult>
    </>
  )
}
