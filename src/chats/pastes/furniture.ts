import { readStamp, type Stamp } from '../dates/stamp.js'

/** What a web page shows around the messages. */
export interface Furniture {
  kind: 'time' | 'receipt' | 'control' | 'composer'
  stamp: Stamp | null
}

const receipt =
  /^(?:Delivered|Read|Seen|Sent|Received|Edited)(?: (?:by \p{Lu}\p{L}+|just now|yesterday|\d+ ?\p{L}+ ago))?$/u
const timedReceipt = /^(?:Delivered|Read|Seen|Sent|Received) (?:·\s)?(.+)$/
const control =
  /^(?:Enter|(?:iMessage|Text Message)(?: [•·] .{1,40})?|Today|Yesterday|Double tap to .{1,20}|You matched with .{1,60})$/i
const composer = /^(?:(?:Type|Send|Write) a message ?\W{0,3}|(?:Message|Start chatting) ?(?:\.\.\.|…))$/
const day = /^(?:\d{1,4}[./-]\d\d?[./-]\d{2,4}|(?:\p{L}+,? )?(?:\p{L}+ \d\d?|\d\d? \p{L}+),? \d{4})$/u
const gap = /^[([*-]+ ?(?:.{0,30}\b(?:later|next (?:day|morning))|no (?:reply|response|answer).{0,30}) ?[)\]*-]+$/i
const reaction =
  /^(?:(?:Liked|Loved|Laughed at|Emphasi[sz]ed|Questioned|Disliked) [“"].*[”"]|\S{1,30} (?:liked|reacted \S{1,16} to) (?:your|a) message)$/

/** A rule, a note such as "(two days later)" or a reaction, standing between messages. */
export const isAside = (line: string): boolean => /^[-_=—]{3,}$/.test(line) || gap.test(line) || reaction.test(line)

export const isWeekday = (line: string): boolean => /^(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day:?$/i.test(line)

export function readFurniture(line: string): Furniture | null {
  if (line.length > 80) return null
  if (receipt.test(line)) return { kind: 'receipt', stamp: null }
  if (composer.test(line)) return { kind: 'composer', stamp: null }
  if (/^[^a-z]|^iM/.test(line) && control.test(line)) return { kind: 'control', stamp: null }
  if (day.test(line)) return readStamp(`${line} 0:00`) && { kind: 'time', stamp: null }
  // "at 7:30" and "7:30?" are things that people say, and "Sam" in Telegram's heading is no French Saturday.
  if (!/\d:\d\d/.test(line) || /^at |[?![(—]|:(?!\d)/i.test(line)) return null
  const timed = timedReceipt.exec(line)?.[1]
  const stamp = readStamp(timed ?? line)
  return stamp && (timed ? { kind: 'receipt', stamp: null } : { kind: 'time', stamp })
}

/** People propose times on the quarter hour. Messages are sent at any minute. */
export const isAppointment = (stamp: Stamp | null): boolean =>
  !!stamp && stamp.date.length < 3 && stamp.seconds % (15 * 60) === 0
