import type { ReactNode } from 'react'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton } from '../../ui/button.js'
import { ChatBox } from '../../ui/chat-box/chat-box.js'
import { Form } from '../../ui/form.js'
import { PrivacyNote } from '../../ui/privacy-note.js'
import type { Decoder } from './use-decoder.js'

export function DecoderForm({ box, saidBefore, aboutMe, tool, submit }: Decoder): ReactNode {
  return (
    <Form onSubmit={submit}>
      <ChatBox box={box} placeholder="Paste the message you keep rereading, or the whole chat" />
      <BackgroundFields aboutMe={aboutMe} saidBefore={box.hasBubbles ? undefined : saidBefore} />
      <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Decoding...">
        Decode Message
      </SubmitButton>
      <PrivacyNote />
    </Form>
  )
}
