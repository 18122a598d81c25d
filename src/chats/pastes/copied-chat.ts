import type { ChatTurn } from '../chat.js'
import type { Stamp } from '../dates/stamp.js'
import { type StampedMessage, stampedTurns, visibleText } from '../stamped-turns.js'
import { readFurniture } from './furniture.js'
import { readSpeaker, realSpeakers, type Speaker } from './speakers.js'

/** Telegram's stand-ins for what cannot be copied, such as `[ Photo ]` and `[In reply to Sam]`. */
const standIn =
  /^\[(?: [^\]]{1,60} |(?:In reply to|Forwarded from) [^\]]{1,60}|[^\]]{0,8}(?:Photo|Video|Sticker|GIF))\]$/

/** A chat typed out with labels, or copied from an app or a web page. Null if the lines are one ordinary message. */
export function readCopiedChat(written: string[]): ChatTurn[] | null {
  const lines = written.map(visibleText)
  const furniture = lines.map(readFurniture)
  const labels = lines.map((line, index) => (furniture[index] ? null : readSpeaker(line)))
  if (lines.includes('You sent')) labelBareNames(lines, labels, furniture)
  const opening = lines.findIndex((line, index) => line && !furniture[index])
  const speakers = realSpeakers(
    labels.filter((label) => label !== null),
    !!labels[opening],
  )
  if (!speakers.size && !isPageCopy(lines, furniture)) return null

  const spellings = new Map<string, string>()
  const timedLabels = labels.some((label) => label?.stamp)
  const messages: StampedMessage[] = []
  let open: StampedMessage | null = null
  let stamp: Stamp | null = null
  for (const [index, line] of lines.entries()) {
    const label = labels[index]
    const key = label?.name.toLowerCase() ?? ''
    // Under a label that is still waiting for its message, "7:30" is that message.
    const between =
      timedLabels || (open && !open.text && !/\p{L}/u.test(line) && labels[index + 1]) ? null : furniture[index]
    if (label && speakers.has(key) && (label.stamp || !timedLabels)) {
      if (!spellings.has(key)) spellings.set(key, label.name)
      open = { author: spellings.get(key) as string, stamp: label.stamp ?? stamp, text: label.text }
      messages.push(open)
      stamp = null
    } else if (between) {
      if (open && !open.text) open.stamp ??= between.stamp
      else [open, stamp] = [null, between.stamp ?? stamp]
    } else if (timedLabels && standIn.test(line)) continue
    else if (open && speakers.size) open.text += `\n${line}`
    else if (line) {
      open = { author: messages.at(-1)?.author ?? null, stamp, text: line }
      messages.push(open)
      stamp = null
    }
  }
  const turns = stampedTurns(messages)
  // What stands above the first of several labels is the chat's title.
  return speakers.size ? turns.filter(({ author }) => author) : turns
}

/** One time on a line of its own may be part of a message; a receipt, or a second time, is not. */
function isPageCopy(lines: string[], furniture: (object | null)[]): boolean {
  const found = lines.filter((_, index) => furniture[index])
  const said = lines.filter((line, index) => line && !furniture[index])
  if (found.some((line) => /^(Delivered|Seen|Read \w|Sent \w)/.test(line))) return said.length > 0
  const apart = furniture.filter((item, index) => item && !furniture[index - 1]).length
  return apart > 1 && said.length > 1
}

/** Messenger and Instagram put "You sent" above the user's messages, and a bare name above the others. */
function labelBareNames(lines: string[], labels: (Speaker | null)[], furniture: (object | null)[]): void {
  const counts = new Map<string, number>()
  for (const [index, line] of lines.entries()) {
    const opensBlock = index === 0 || furniture[index - 1] || !lines[index - 1]
    const mayBeName = line && !labels[index] && !furniture[index] && /^\P{Ll}/u.test(line) && readSpeaker(`${line}:`)
    if (mayBeName) counts.set(line, (counts.get(line) ?? 0) + (opensBlock ? 2 : 1))
  }
  const [name, weight = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? []
  if (!name || weight < 2) return
  for (const [index, line] of lines.entries()) if (line === name) labels[index] = { name, stamp: null, text: '' }
}
