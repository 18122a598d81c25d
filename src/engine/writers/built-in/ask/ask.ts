import type { Notice } from '../../../../contract/notice.js'
import type { AskTask } from '../../../tools/ask.js'
import type { Handler } from '../handler.js'
import { replyLines } from '../lines/reply-lines.js'
import { chatLanguage } from '../reading/chat-language.js'
import { type Answer, type ChatAtHand, chatAtHand } from './chat-at-hand.js'
import { wasThatTooMuch } from './my-message.js'
import { shouldIAskThemOut, shouldITextAgain, whatDoISay } from './next-move.js'
import { areTheyInterested, whatTheyMeant, whereThePlanStands, whoMakesTheEffort } from './their-interest.js'
import { type Topic, topicOf } from './topics.js'
import { heedTheWarning, isItAScam } from './warning.js'

const answerers: Record<Topic, (chat: ChatAtHand) => Answer | Promise<Answer>> = {
  scam: isItAScam,
  again: shouldITextAgain,
  tooMuch: wasThatTooMuch,
  askOut: shouldIAskThemOut,
  plan: whereThePlanStands,
  effort: whoMakesTheEffort,
  interest: areTheyInterested,
  meaning: whatTheyMeant,
  reply: whatDoISay,
}

const noChat = 'There is no chat to go on. Add the messages so far, and ask again.'
const beyondIt =
  'That question is beyond the built-in writer. In English, it can tell you whether to text again or ask them out, whether your last message was too much, whether they seem interested, what they meant, what to say, where a plan stands, who is making the effort, and whether this looks like a scam.'

/** A small model cannot reason about a chat, so each common question is answered from what the other tools find. */
export const ask: Handler<AskTask> = async (task, offered) => {
  const chat = await chatAtHand(task.request)
  const { text, grounds, send } = await answer(chat, task.notice)
  const reading = { answer: text, turns: grounds.map(({ turn }) => turn), next: send ? 'send' : 'nothing' } as const
  if (!send) return { reading, texts: [] }
  const language = chatLanguage(chat.asMessage.message, task.chat)
  const aim = send === 'reply' ? undefined : send
  const { texts, source } = await replyLines(task, {
    understood: chat.understood,
    language,
    tone: 'friendly',
    aim,
    count: 1,
    offered,
  })
  return { reading, texts, source }
}

async function answer(chat: ChatAtHand, notice?: Notice): Promise<Answer> {
  if (chat.bubbles.length === 0) return { text: noChat, grounds: [] }
  if (notice) return heedTheWarning(chat, notice)
  const topic = topicOf(chat.request.question)
  return topic ? answerers[topic](chat) : { text: beyondIt, grounds: [] }
}
