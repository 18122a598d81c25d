// Copying scatters some labels and runs others together. These put each back at the start of one line.
import { readStamp } from '../dates/stamp.js'
import { labelSide } from '../sides.js'
import { isAppointment } from './furniture.js'
import { clock, readColonLabel } from './labels.js'
import { isName } from './names.js'

const labelInLine = /(?<!\S)(?=(?:me|her|him|them|\p{Lu}\p{L}{1,20}): )/u
const timeAtEnd = new RegExp(String.raw`\s(?:[([](${clock})[)\]]|(${clock}))$`)
const replyHead = /^(\S.{0,40}?) replied to (?:you|yourself|(?:them|him|her)sel(?:f|ves)|\p{Lu}.{0,40})$/u

export const inUsualLayout = (lines: string[]): string[] =>
  withoutTimesAtEnds(withoutQuotedReplies(withJoinedHeadings(withLostBreaks(lines))))

/** "Me: hey Her: hi", from a field that takes no line breaks. */
function withLostBreaks(lines: string[]): string[] {
  const [line = '', second] = lines.filter(Boolean)
  if (second || line.search(labelInLine) !== 0) return lines
  const parts = line.split(labelInLine)
  const names = parts.map((part) => part.slice(0, part.indexOf(':')))
  const people = new Set(names.filter(isName))
  const takeTurns = people.size === 2 && (names.some(labelSide) || names.filter(isName).length > 2)
  const split: string[] = []
  for (const [index, part] of parts.entries()) {
    const name = names[index] as string
    if (!index || labelSide(name) || (takeTurns && people.has(name))) split.push(part)
    else split[split.length - 1] += part
  }
  return split.map((part) => part.replace(/ [/|] $/, '').trim())
}

/** Discord copies a heading as three lines: the name, a dash and the time. */
function withJoinedHeadings(lines: string[]): string[] {
  const isDash = (index: number): boolean => lines[index] === '—' && !!readStamp(lines[index + 1] ?? '')
  return lines.flatMap((line, index) => {
    if (isDash(index) || isDash(index - 1)) return []
    return isDash(index + 1) ? `${line} — ${lines[index + 2]}` : line
  })
}

/** Messenger heads a reply "Sam replied to you", and repeats the message that it answers. */
function withoutQuotedReplies(lines: string[]): string[] {
  if (!lines.includes('You sent') && !lines.includes('Original message:')) return lines
  return lines.flatMap((line, index) => {
    if (line === 'Original message:' || lines[index - 1] === 'Original message:') return []
    const name = replyHead.exec(line)?.[1]
    return name === 'You' ? 'You sent' : name && isName(name) ? name : line
  })
}

/** "Me: hey (14:03)", where every line ends so. */
function withoutTimesAtEnds(lines: string[]): string[] {
  const moved: string[] = []
  let showsTimes = false
  for (const line of lines.filter(Boolean)) {
    const time = timeAtEnd.exec(line)
    const label = time && readColonLabel(line.slice(0, time.index))
    if (!time || !label?.text || !isName(label.name)) return lines
    showsTimes ||= !!time[1] || !isAppointment(readStamp(time[2] as string))
    moved.push(`${label.name}: ${label.text}`)
  }
  return showsTimes && moved.length > 1 ? moved : lines
}
