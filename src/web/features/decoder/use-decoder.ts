import type { Decoding } from '../../../contract/tool-answers.js'
import type { MessageRequest } from '../../../contract/tool-requests.js'
import { track } from '../../client/analytics.js'
import { historyOf, optionalText, type TextField, useAboutMe, useTextField } from '../../client/text-field.js'
import { type Tool, useTool } from '../../client/use-tool.js'
import { checkFields } from '../../ui/check-fields.js'
import { type ToastText, toastError } from '../../ui/toast.js'

/** What differs between the decoder's page and its dialog. */
interface DecoderPlace {
  path: string
  draftName: string
  whenMissing: ToastText
  onDone?(): void
}

export interface Decoder {
  message: TextField
  saidBefore: TextField
  aboutMe: TextField
  tool: Tool<MessageRequest, Decoding>
  submit(): void
}

export function useDecoder({ path, draftName, whenMissing, onDone }: DecoderPlace): Decoder {
  const message = useTextField(draftName, 'Message you received')
  const saidBefore = useTextField(`${draftName}-said-before`, 'What you said before')
  const aboutMe = useAboutMe()
  const tool = useTool<MessageRequest, Decoding>(path, {
    onDone: () => {
      track('message_decoded')
      onDone?.()
    },
    onError: (error) => toastError({ title: 'Error decoding message', text: error.message }),
  })

  function submit(): void {
    if (!checkFields(message, whenMissing, [saidBefore, aboutMe])) return
    void tool.start({ message: message.value, history: historyOf(saidBefore), aboutMe: optionalText(aboutMe) })
  }

  return { message, saidBefore, aboutMe, tool, submit }
}
