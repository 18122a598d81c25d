import { WingnoteError } from '../contract/errors.js'
import { limits } from '../contract/limits.js'
import type { Chat, ChatTurn } from './chat.js'
import { readWhatsApp } from './exports/whatsapp.js'
import { linesOf, withPlainBreaks } from './lines.js'
import { readCopiedChat } from './pastes/copied-chat.js'
import { noMessages, tooLarge } from './refusals.js'
import { visibleText } from './stamped-turns.js'

/** The turns of a conversation, or null if the text is one ordinary message. */
function conversationIn(text: string): ChatTurn[] | null {
  const lines = linesOf(text)
  return readWhatsApp(lines) ?? readCopiedChat(lines)
}

/** Whether a paste should become bubbles, or stay as it is in the box. It never throws. */
export const looksLikeChat = (text: string): boolean =>
  text.length <= limits.fileBytes && !!conversationIn(text)?.length

/** Reads a paste. Text that is no conversation gives one turn, of no known side. */
export function readChatText(text: string): Chat[] {
  if (text.length > limits.fileBytes) throw tooLarge('The text')
  const message = visibleText(text)
  if (!message) throw new WingnoteError('invalid_input', 'There is no text to read.')
  const turns = conversationIn(text) ?? [{ author: null, from: null, text: withPlainBreaks(message), at: null }]
  if (!turns.length) throw noMessages()
  return [{ title: null, turns }]
}
