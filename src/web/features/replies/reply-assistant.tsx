import type { ReactNode } from 'react'
import { historyOf, optionalText, useAboutMe, useTextField } from '../../client/text-field.js'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton } from '../../ui/button.js'
import { checkFields } from '../../ui/check-fields.js'
import { Form } from '../../ui/form.js'
import { PrivacyNote } from '../../ui/privacy-note.js'
import { TextArea } from '../../ui/text-area.js'
import { toastError } from '../../ui/toast.js'
import { Workbench } from '../../ui/workbench.js'
import { ModeSwitch } from './mode-switch.js'
import { missingReceived, useMode, useReceivedMessage, useTone } from './reply-drafts.js'
import { ReplyThread } from './reply-thread.js'
import { TonePicker } from './tone-picker.js'
import { useReplies } from './use-replies.js'

const missingIdea = { title: 'Missing message', text: 'Please enter what you would like to say' }
const missingTone = { title: 'Missing tone', text: 'Please select a tone for your reply' }

export function ReplyAssistant(): ReactNode {
  const [mode, setMode] = useMode()
  const [tone, setTone] = useTone()
  const idea = useTextField('reply-idea', 'What you want to say')
  const received = useReceivedMessage()
  const saidBefore = useTextField('reply-said-before', 'What you said before')
  const aboutMe = useAboutMe()
  const tool = useReplies()
  const isRewrite = mode === 'say_it_better'

  function rewrite(): void {
    if (!checkFields(idea, missingIdea, [aboutMe])) return
    void tool.start({ mode: 'say_it_better', userInput: idea.value, aboutMe: optionalText(aboutMe) })
  }

  function reply(): void {
    if (!checkFields(received, missingReceived, [saidBefore, aboutMe])) return
    if (!tone) {
      toastError(missingTone)
      document.querySelector<HTMLElement>('input[name=tone]')?.focus()
      return
    }
    void tool.start({
      mode: 'tone_reply',
      messageToReplyTo: received.value,
      selectedTone: tone,
      history: historyOf(saidBefore),
      aboutMe: optionalText(aboutMe),
    })
  }

  const submit = isRewrite ? rewrite : reply
  const form = (
    <Form onSubmit={submit}>
      <h2 className="text-xl sm:text-2xl">Message Reply Assistant</h2>
      <ModeSwitch mode={mode} onChange={setMode} />
      {isRewrite ? (
        <TextArea
          key="idea"
          field={idea}
          required
          placeholder="Rough is fine: um, maybe a drink thursday? if you want"
          hint="Tone is not used in this mode. You get your own words back, with more confidence."
        />
      ) : (
        <TextArea key="received" field={received} required placeholder="Paste their message here" />
      )}
      <BackgroundFields aboutMe={aboutMe} saidBefore={isRewrite ? undefined : saidBefore} />
      {!isRewrite && <TonePicker selected={tone} onSelect={setTone} />}
      <div className="sticky bottom-[var(--consent-height,0px)] -mx-4 -my-3 bg-linear-to-t from-card from-70% px-4 py-3 [@media(height<30rem)]:static">
        <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Generating...">
          Generate Replies
        </SubmitButton>
      </div>
      <PrivacyNote />
    </Form>
  )

  return (
    <Workbench
      form={form}
      wider="form"
      isIdle={tool.run.phase === 'idle'}
      promise="Three ways to say it will land here, one by one."
    >
      <ReplyThread tool={tool} onRetry={submit} />
    </Workbench>
  )
}
