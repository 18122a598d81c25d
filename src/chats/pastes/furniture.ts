import { readStamp, type Stamp } from '../dates/stamp.js'

const receipt =
  /^(?:Delivered|Read|Seen|Sent|Received|Edited)(?: (?:by \p{Lu}\p{L}+|just now|yesterday|\d+ ?\p{L}+ ago))?$/u
const timedReceipt = /^(?:Delivered|Read|Seen|Sent|Received) (?:·\s)?(.+)$/
const control =
  /^(?:Enter|iMessage|Text Message|Today|Yesterday|Type a message\W{0,3}|Message(?:\.\.\.|…)|Double tap to .{1,20}|You matched with .{1,60})$/
const day = /^(?:\d{1,4}[./-]\d\d?[./-]\d{2,4}|(?:\p{L}+,? )?(?:\p{L}+ \d\d?|\d\d? \p{L}+),? \d{4})$/u

/** What a web page shows between messages: a time, a day, a receipt or a button. Null for any other line. */
export function readFurniture(line: string): { stamp: Stamp | null } | null {
  if (line.length > 80) return null
  if (receipt.test(line) || control.test(line)) return { stamp: null }
  if (day.test(line)) return readStamp(`${line} 0:00`) && { stamp: null }
  const timed = timedReceipt.exec(line)?.[1]
  // "at 7:30" and "7:30?" are things that people say.
  if (!/\d:\d\d/.test(line) || /^at |[?!]/i.test(line)) return null
  const stamp = readStamp(timed ?? line)
  return stamp && { stamp: timed ? null : stamp }
}
