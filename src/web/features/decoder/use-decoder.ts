import type { Decoding } from '../../../contract/tool-answers.js'
import type { MessageRequest } from '../../../contract/tool-requests.js'
import { track } from '../../client/analytics.js'
import { optionalText, type TextField, useAboutMe, useTextField } from '../../client/text-field.js'
import { type Tool, useTool } from '../../client/use-tool.js'
import { useVoice } from '../../client/voice.js'
import { type Box, checkExchange, useChatBox } from '../../ui/chat-box/use-chat-box.js'
import { type ToastText, toastError } from '../../ui/toast.js'

/** What differs between the decoder's page and its dialog. */
interface DecoderPlace {
  path: string
  draftName: string
  whenMissing: ToastText
  onDone?(): void
}

export interface Decoder {
  box: Box
  saidBefore: TextField
  aboutMe: TextField
  tool: Tool<MessageRequest, Decoding>
  submit(): void
}

export function useDecoder({ path, draftName, whenMissing, onDone }: DecoderPlace): Decoder {
  const message = useTextField(draftName, 'Message you received')
  const saidBefore = useTextField(`${draftName}-said-before`, 'What you said before')
  const aboutMe = useAboutMe()
  const voice = useVoice()
  const chatName = `${draftName}-chat`
  const tool = useTool<MessageRequest, Decoding>(path, {
    conversationOf: () => chatName,
    onDone: () => {
      track('message_decoded')
      onDone?.()
    },
    onError: (error) => toastError({ title: 'Error decoding message', text: error.message }),
  })
  const box = useChatBox(chatName, message)

  function submit(): void {
    const exchange = checkExchange(box, whenMissing, [aboutMe], saidBefore)
    if (exchange) void tool.start({ ...exchange, aboutMe: optionalText(aboutMe), voice })
  }

  return { box, saidBefore, aboutMe, tool, submit }
}
