import type { ComponentType, ReactNode } from 'react'
import { replyConversation } from '../../client/conversation.js'
import { useEverydayTone } from '../../client/locks.js'
import { optionalText, type TextField, useAboutMe, useTextField } from '../../client/text-field.js'
import { useVoice } from '../../client/voice.js'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton, stickySubmit } from '../../ui/button.js'
import { ChatBox } from '../../ui/chat-box/chat-box.js'
import { type Box, checkContext, checkExchange, useChatBox } from '../../ui/chat-box/use-chat-box.js'
import { checkFields } from '../../ui/check-fields.js'
import { Form } from '../../ui/form.js'
import { IntentLine } from '../../ui/intent-line.js'
import { PrivacyNote } from '../../ui/privacy-note.js'
import { TextArea } from '../../ui/text-area.js'
import { toastError } from '../../ui/toast.js'
import { Workbench } from '../../ui/workbench.js'
import { AimPicker } from './aim-picker.js'
import { ModeSwitch } from './mode-switch.js'
import {
  intentExample,
  missingReceived,
  useChatSoFar,
  useMode,
  useReceivedMessage,
  useReplyIntent,
  useTone,
} from './reply-drafts.js'
import { replyRequestFor } from './reply-request.js'
import { ReplyThread } from './reply-thread.js'
import { TonePicker } from './tone-picker.js'
import { useReplies } from './use-replies.js'

const missingIdea = { title: 'Missing message', text: 'Please enter what you would like to say' }
const missingTone = { title: 'Missing tone', text: 'Please select a tone for your reply' }

interface ReplyAssistantProps {
  /** It calls `onOpening` before it puts another chat in the box. */
  AboveBox: ComponentType<{ box: Box; onOpening(): void }>
  /** Shown under the box once it holds a chat. */
  UnderBox: ComponentType<{ box: Box; saidBefore?: TextField }>
}

export function ReplyAssistant({ AboveBox, UnderBox }: ReplyAssistantProps): ReactNode {
  const [mode, setMode] = useMode()
  const [chosenTone, setTone] = useTone()
  const idea = useTextField('reply-idea', 'What you want to say')
  const received = useReceivedMessage()
  const context = useChatSoFar()
  const saidBefore = useTextField('reply-said-before', 'What you said before')
  const aboutMe = useAboutMe()
  const voice = useVoice()
  const tool = useReplies()
  const isRewrite = mode === 'say_it_better'
  const box = useChatBox(replyConversation, isRewrite ? context : received, () => setMode('tone_reply'))
  const intent = useReplyIntent(box)
  // A chat that was brought in needs no tap on a tone first.
  const everydayTone = useEverydayTone()
  const tone = chosenTone ?? (box.hasBubbles ? everydayTone : undefined)

  function rewrite(): void {
    const chat = checkFields(idea, missingIdea, [aboutMe]) && checkContext(box)
    if (!chat) return
    void tool.start({ mode: 'say_it_better', userInput: idea.value, ...chat, aboutMe: optionalText(aboutMe), voice })
  }

  function reply(): void {
    const exchange = checkExchange(box, missingReceived, [intent, aboutMe], saidBefore)
    if (!exchange) return
    if (!tone) {
      toastError(missingTone)
      document.querySelector<HTMLElement>('input[name=tone]')?.focus()
      return
    }
    const choices = { selectedTone: tone, intent: optionalText(intent), aboutMe: optionalText(aboutMe), voice }
    void tool.start(replyRequestFor(box, exchange, choices))
  }

  const submit = isRewrite ? rewrite : reply
  const shownSaidBefore = isRewrite || box.hasBubbles ? undefined : saidBefore
  const form = (
    <Form onSubmit={submit}>
      <h2 className="text-xl sm:text-2xl">Message Reply Assistant</h2>
      <ModeSwitch mode={mode} onChange={setMode} />
      {isRewrite && (
        <TextArea
          field={idea}
          required
          placeholder="Rough is fine: um, maybe a drink thursday? if you want"
          hint="Tone is not used in this mode. An idea will do as well as a draft: “tell them yes, but not Monday”."
        />
      )}
      <AboveBox box={box} onOpening={() => setMode('tone_reply')} />
      <ChatBox
        box={box}
        isContext={isRewrite}
        placeholder={isRewrite ? 'Their last message, or the whole chat' : 'Paste their message, or the whole chat'}
      />
      {!isRewrite && <IntentLine field={intent} placeholder={intentExample} />}
      <BackgroundFields aboutMe={aboutMe} saidBefore={shownSaidBefore}>
        {box.turns.length > 0 && <UnderBox box={box} saidBefore={shownSaidBefore} />}
      </BackgroundFields>
      {!isRewrite && <AimPicker box={box} />}
      {!isRewrite && <TonePicker selected={tone} onSelect={setTone} />}
      <div className={stickySubmit}>
        <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Generating...">
          Generate Replies
        </SubmitButton>
      </div>
      <PrivacyNote isSaved={box.conversation.matchId !== undefined} />
    </Form>
  )

  return (
    <Workbench
      form={form}
      wider="form"
      isIdle={tool.run.phase === 'idle'}
      promise="Three ways to say it will land here, one by one."
    >
      <ReplyThread tool={tool} intent={intent} onRetry={submit} />
    </Workbench>
  )
}
