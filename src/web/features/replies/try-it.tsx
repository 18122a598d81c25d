import { type ReactNode, Suspense, useState } from 'react'
import { replyConversation } from '../../client/conversation.js'
import { useSession } from '../../client/session.js'
import { useSiteSettings } from '../../client/site-settings.js'
import { useSubscription } from '../../client/subscription.js'
import { optionalText, useAboutMe } from '../../client/text-field.js'
import { useVoice } from '../../client/voice.js'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton, stickySubmit } from '../../ui/button.js'
import { ChatBox } from '../../ui/chat-box/chat-box.js'
import { checkExchange, useChatBox } from '../../ui/chat-box/use-chat-box.js'
import { Form } from '../../ui/form.js'
import { IntentLine } from '../../ui/intent-line.js'
import { lazyPart } from '../../ui/lazy-part.js'
import { Postmark } from '../../ui/postmark.js'
import { PrivacyNote } from '../../ui/privacy-note.js'
import { intentExample, missingReceived, useMode, useReceivedMessage, useReplyIntent, useTone } from './reply-drafts.js'
import { replyRequestFor } from './reply-request.js'
import { TrialAim } from './trial-aim.js'
import { TrialTones, trialTones } from './trial-tones.js'
import { useReplies } from './use-replies.js'

// Most visitors only read the page, so the answer's side waits until the form is touched.
const ReplyThread = lazyPart(async () => {
  const [thread] = await Promise.all([import('./reply-thread.js'), import('../../client/read-answer.js')])
  return thread.ReplyThread
})

export function TryIt(): ReactNode {
  const [wasTouched, setTouched] = useState(false)
  const received = useReceivedMessage()
  const [chosenTone, setTone] = useTone()
  const [, setMode] = useMode()
  const aboutMe = useAboutMe()
  const voice = useVoice()
  const tool = useReplies()
  const box = useChatBox(replyConversation, received)
  const intent = useReplyIntent(box)
  const tone = trialTones.find(({ id }) => id === chosenTone)?.id ?? 'playful'

  function submit(): void {
    const exchange = checkExchange(box, missingReceived, [intent, aboutMe])
    if (!exchange) return
    // So that the full assistant opens on this message.
    setMode('tone_reply')
    setTone(tone)
    const choices = { selectedTone: tone, intent: optionalText(intent), aboutMe: optionalText(aboutMe), voice }
    void tool.start(replyRequestFor(box, exchange, choices))
  }

  return (
    <div className="card relative grid grid-cols-1 gap-6 p-4 sm:p-6">
      <Postmark className="absolute -top-9 -right-3 max-lg:hidden" />
      <Form onSubmit={submit} onFocus={() => setTouched(true)} onInput={() => setTouched(true)}>
        <div className="flex flex-wrap items-baseline gap-x-3 max-lg:justify-between">
          <h2 className="text-2xl">Try it now</h2>
          <Allowance />
        </div>
        <ChatBox box={box} placeholder="Paste their message, or the whole chat" />
        <IntentLine field={intent} placeholder={intentExample} />
        <BackgroundFields aboutMe={aboutMe}>
          <TrialAim box={box} />
        </BackgroundFields>
        <TrialTones selected={tone} onSelect={setTone} />
        <div className={box.turns.length > 0 ? stickySubmit : undefined}>
          <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Generating...">
            Generate Replies
          </SubmitButton>
        </div>
        <PrivacyNote />
      </Form>
      <Suspense>
        {(wasTouched || tool.run.phase !== 'idle') && <ReplyThread tool={tool} intent={intent} onRetry={submit} />}
      </Suspense>
    </div>
  )
}

function Allowance(): ReactNode {
  const { anonymousDaily } = useSiteSettings()
  const { user, isLoading } = useSession()
  const { data } = useSubscription()
  const usesLeft = data?.limit && `${Math.max(0, data.limit - data.usage)} of ${data.limit} uses left`
  return <p className="text-sm text-soft">{user || isLoading ? usesLeft : `${anonymousDaily} a day, no account`}</p>
}
