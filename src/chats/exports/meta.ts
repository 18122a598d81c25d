import type { ChatTurn } from '../chat.js'
import { readStamp } from '../dates/stamp.js'
import { epochTime } from '../dates/stamp-times.js'
import { assignSides, chatAuthors } from '../sides.js'
import { type StampedMessage, stampedChat } from '../stamped-chat.js'
import { type Fields, fields, list, rows, words } from './json-fields.js'
import { pageParts } from './page-parts.js'
import { oldestFirst, type Thread } from './threads.js'

const utf8 = new TextDecoder('utf-8', { fatal: true })

/** Meta writes each byte of UTF-8 as a character. Text that does not decode that way was right already. */
function repaired(value: unknown): string {
  if (typeof value !== 'string' || !/[\xc2-\xf4][\x80-\xbf]/.test(value) || /[\u0100-\uffff]/.test(value))
    return words(value)
  try {
    return words(utf8.decode(Uint8Array.from(value, (character) => character.charCodeAt(0))))
  } catch {
    return words(value)
  }
}

const notice =
  /^(?:Liked a message|Reacted \S{1,16} to your message|(?:You are now connected on Messenger|Say hi to your new Facebook friend|You can now (?:call|message) (?:each other|and call)).{0,120})\.?$/
const deed =
  /^ (?:sent (?:an attachment|a (?:photo|video|sticker|voice message|link|GIF|location))|unsent a message|liked a message|reacted \S{1,16} to your message|shared a (?:story|post|reel)|(?:started|missed) (?:an?|your) (?:audio |video )?(?:call|chat)|(?:left|joined) the (?:chat|group|call)|changed the (?:chat )?theme.{0,40})\.?$/

function isNotice(text: string, author: string): boolean {
  const subject = [author, author.split(' ')[0] as string, 'You'].find((name) => name && text.startsWith(`${name} `))
  return notice.test(text) || (!!subject && deed.test(text.slice(subject.length)))
}

function textOf(row: Fields, author: string): string {
  const isEvent =
    'call_duration' in row || 'users' in row || /^(Call|Subscribe|Unsubscribe|placeholder)$/.test(words(row.type))
  if (isEvent || row.is_unsent || row.isUnsent) return ''
  const text = repaired(row.content ?? row.text ?? fields(row.share).link)
  // "Sam sent an attachment.", in any language.
  const describesShare =
    row.share && author && text.startsWith(`${author.split(' ')[0]} `) && /^[^:]{1,60}\.$/.test(text)
  return describesShare || isNotice(text, author) ? '' : text
}

/** Instagram's and Messenger's `message_N.json`, and the camelCase files of encrypted chats. */
export function readMeta(json: unknown, folder: string): Thread[] | null {
  const root = fields(json)
  const messages = rows(root.messages)
  const isEmptyThread = Array.isArray(root.participants) && Array.isArray(root.messages) && !messages.length
  if (!isEmptyThread && !messages.some((row) => 'sender_name' in row || 'senderName' in row)) return null

  const turns = messages.map((row): ChatTurn => {
    const author = repaired(row.sender_name ?? row.senderName)
    const time = row.timestamp_ms ?? row.timestamp
    // The oldest downloads count seconds.
    const at = typeof time === 'number' ? epochTime(time < 1e11 ? time * 1000 : time) : null
    return { author: author || null, from: null, text: textOf(row, author), at }
  })
  const people = list(root.participants).map((person) => repaired(fields(person).name ?? person))
  const title = repaired(root.title) || repaired(root.threadName).replace(/_\d+$/, '')
  return [thread(title, people, turns, words(root.thread_path) || folder)]
}

const pageClasses = {
  '<title>': 'title',
  '<ul>': 'reactions',
  '_a6-h': 'author',
  _2lek: 'author',
  '_a6-p': 'text',
  _2let: 'text',
  '_a6-o': 'time',
  _a72d: 'time',
  _2lem: 'time',
} as const

/** `message_N.html`, which is what Meta sends unless asked for JSON. */
export function readMetaPage(html: string, folder: string): Thread[] | null {
  const parts = pageParts(html, pageClasses)
  const messages: StampedMessage[] = []
  let message: StampedMessage | undefined
  for (const { field, text } of parts) {
    if (field === 'author') message = { author: text, stamp: null, text: '' }
    else if (message && field === 'text' && !isNotice(text, message.author as string)) message.text ||= text
    else if (message && field === 'time') {
      messages.push({ ...message, stamp: readStamp(text) })
      message = undefined
    }
  }
  if (!messages.length) return null
  const title = parts.find(({ field }) => field === 'title')?.text ?? ''
  return [thread(title, [], stampedChat(messages).turns, folder)]
}

function thread(title: string, people: string[], all: ChatTurn[], place: string): Thread {
  const written = all.filter(({ text }) => text)
  // Newest first is usual, and turning it round keeps the order of messages that share a time.
  const ascending = (written[0]?.at ?? '') < (written.at(-1)?.at ?? '')
  const chat = { title: title || null, turns: oldestFirst(ascending ? written : written.reverse()) }
  const everyone = [...new Set([...people, ...chatAuthors({ turns: all })])].sort()
  // A chat of two is named after the other person.
  const me = everyone.length === 2 && everyone.includes(title) ? everyone.find((name) => name !== title) : undefined
  return { ...(me ? assignSides(chat, me) : chat), key: `meta ${place} ${title || everyone.join()}` }
}
