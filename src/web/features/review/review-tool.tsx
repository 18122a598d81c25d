import type { ReactNode } from 'react'
import type { Review } from '../../../contract/tool-answers.js'
import type { ReviewRequest } from '../../../contract/tool-requests.js'
import { track } from '../../client/analytics.js'
import { optionalText, useAboutMe, useTextField } from '../../client/text-field.js'
import { useTool } from '../../client/use-tool.js'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton } from '../../ui/button.js'
import { ProfileField } from '../../ui/chat-box/profile-field.js'
import { checkFields } from '../../ui/check-fields.js'
import { Form } from '../../ui/form.js'
import { toastError } from '../../ui/toast.js'
import { dialogDraft } from '../../ui/tool-dialog.js'
import { ToolResult } from '../../ui/tool-result.js'
import { Verdict } from './verdict.js'

const missingProfile = { title: 'Missing profile', text: 'Please enter your bio, or your prompts and answers' }

export function ReviewTool(): ReactNode {
  const profile = useTextField(dialogDraft('own-profile'), 'Your profile')
  const aboutMe = useAboutMe()
  const tool = useTool<ReviewRequest, Review>('/api/profile-review', {
    onDone: () => track('profile_review'),
    onError: ({ message }) => toastError({ title: 'Error reviewing profile', text: message }),
  })

  function submit(): void {
    if (!checkFields(profile, missingProfile, [aboutMe])) return
    void tool.start({ profile: profile.value, aboutMe: optionalText(aboutMe) })
  }

  return (
    <>
      <Form onSubmit={submit}>
        <ProfileField field={profile} placeholder="Your bio, or each prompt with your answer below it" />
        <BackgroundFields aboutMe={aboutMe} />
        <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Reviewing...">
          Review Profile
        </SubmitButton>
      </Form>
      <ToolResult tool={tool} label="Review" working="Reading your profile…" onRetry={submit}>
        {tool.run.answer && <Verdict review={tool.run.answer} />}
      </ToolResult>
    </>
  )
}
