import type { ChatTurn, Side } from '../chat.js'
import { readStamp } from '../dates/stamp.js'
import { epochTime, writtenTime } from '../dates/stamp-times.js'
import { type StampedMessage, stampedChat } from '../stamped-chat.js'
import { type Fields, fields, rows, words } from './json-fields.js'
import { pageParts } from './page-parts.js'
import type { Thread } from './threads.js'

const isoClock = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/

const isChat = (chat: Fields): boolean =>
  Array.isArray(chat.messages) &&
  (typeof chat.type === 'string' || rows(chat.messages).some((row) => 'date' in row || 'date_unixtime' in row))

/** `result.json`, of one chat or of a whole account. */
export function readTelegram(json: unknown): Thread[] | null {
  const root = fields(json)
  const chats = [root, ...rows(fields(root.chats).list), ...rows(fields(root.left_chats).list)].filter(isChat)
  const myId = fields(root.personal_information).user_id
  return chats.length ? chats.map((chat) => readChat(chat, myId)) : null
}

function readChat(chat: Fields, myId: unknown): Thread {
  const messages = rows(chat.messages).filter(({ type }) => type !== 'service')
  const isFrom = (id: unknown, { from_id }: Fields): boolean => from_id === `user${id}` || from_id === id
  // A chat of two has the other person's id as its own.
  const theirIdIsKnown = chat.type === 'personal_chat' && chat.id && messages.some((row) => isFrom(chat.id, row))
  const sideOf = (row: Fields): Side | null => {
    if (!row.from_id) return null
    if (myId) return isFrom(myId, row) ? 'me' : 'them'
    return theirIdIsKnown ? (isFrom(chat.id, row) ? 'them' : 'me') : null
  }
  const turns = messages.map(
    (row): ChatTurn => ({ author: words(row.from) || null, from: sideOf(row), text: textOf(row), at: timeOf(row) }),
  )
  return { title: words(chat.name) || null, turns: turns.filter(({ text }) => text) }
}

function textOf({ text, text_entities }: Fields): string {
  const pieces = text ?? text_entities
  if (!Array.isArray(pieces)) return words(pieces)
  const texts = pieces.map((piece) => (typeof piece === 'string' ? piece : fields(piece).text))
  return words(texts.filter((piece) => typeof piece === 'string').join(''))
}

/** `date` is the exporter's clock and `date_unixtime` the instant, so together they give the offset. */
function timeOf({ date, date_unixtime }: Fields): string | null {
  const instant = typeof date_unixtime === 'object' ? Number.NaN : Number(date_unixtime) * 1000
  const written = words(date)
  const clock = isoClock.test(written) && !Number.isNaN(Date.parse(written)) ? written : writtenTime(date)
  const minutes = clock?.length === 19 ? (Date.parse(`${clock}Z`) - instant) / 60_000 : Number.NaN
  if (minutes % 15 !== 0 || Math.abs(minutes) > 14 * 60) return epochTime(instant) ?? clock
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0')
  return `${clock}${minutes < 0 ? '-' : '+'}${two(Math.abs(minutes) / 60)}:${two(Math.abs(minutes) % 60)}`
}

/** `messages.html`, which is what Telegram Desktop writes unless told otherwise. */
export function readTelegramPage(html: string): Thread[] | null {
  if (!html.includes('message default')) return null
  const classes = {
    page_header: 'title',
    date: 'time',
    from_name: 'author',
    text: 'text',
    forwarded: 'forwarded',
  } as const
  const messages: StampedMessage[] = []
  let title: string | null = null
  for (const { field, text, tooltip, within } of pageParts(html, classes)) {
    const message = messages.at(-1)
    if (within === 'title') title ??= text || null
    // Only the first message of a run has its author's name.
    else if (field === 'time' && !within)
      messages.push({ author: message?.author ?? null, stamp: readStamp(tooltip), text: '' })
    else if (message && field === 'author' && !within) message.author = text
    else if (message && field === 'text') message.text = text
  }
  return [{ ...stampedChat(messages), key: `telegram ${title}`, title }]
}
