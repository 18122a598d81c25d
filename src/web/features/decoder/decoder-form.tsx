import type { ReactNode } from 'react'
import { BackgroundFields } from '../../ui/background-fields.js'
import { SubmitButton } from '../../ui/button.js'
import { Form } from '../../ui/form.js'
import { PrivacyNote } from '../../ui/privacy-note.js'
import { TextArea } from '../../ui/text-area.js'
import type { Decoder } from './use-decoder.js'

export function DecoderForm({ message, saidBefore, aboutMe, tool, submit }: Decoder): ReactNode {
  return (
    <Form onSubmit={submit}>
      <TextArea field={message} required placeholder="Paste the message you keep rereading" />
      <BackgroundFields aboutMe={aboutMe} saidBefore={saidBefore} />
      <SubmitButton isPending={tool.run.phase === 'pending'} pendingLabel="Decoding...">
        Decode Message
      </SubmitButton>
      <PrivacyNote />
    </Form>
  )
}
