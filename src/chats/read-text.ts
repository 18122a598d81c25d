import { WingnoteError } from '../contract/errors.js'
import { limits } from '../contract/limits.js'
import type { Chat } from './chat.js'
import { readWhatsApp } from './exports/whatsapp.js'
import { linesOf, plainText } from './lines.js'
import { readCopiedChat } from './pastes/copied-chat.js'
import { noMessages, tooLarge } from './refusals.js'
import { visibleText } from './stamped-chat.js'

/** Null if the text is one ordinary message. */
function conversationIn(text: string): Chat | null {
  if (text.length > limits.fileBytes) throw tooLarge('The text')
  const lines = linesOf(text)
  return readWhatsApp(lines) ?? readCopiedChat(lines)
}

/** Whether a paste should become bubbles, or stay as it is in the box. Past a limit, it is refused. */
export const looksLikeChat = (text: string): boolean => !!conversationIn(text)?.turns.length

/** Reads a paste. Text that is no conversation gives one turn, of no known side. */
export function readChatText(text: string): Chat[] {
  const chat = conversationIn(text)
  const message = visibleText(text)
  if (!message) throw new WingnoteError('invalid_input', 'There is no text to read.')
  if (chat && !chat.turns.length) throw noMessages()
  return [chat ?? { title: null, turns: [{ author: null, from: null, text: plainText(message), at: null }] }]
}
