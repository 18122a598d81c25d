import { distance } from 'fastest-levenshtein'
import type { ChatTurn } from './chat.js'
import { dayMs } from './dates/day-ms.js'

/** A turn as it is compared: without what OCR or retyping tends to change. */
export interface Gist {
  turn: ChatTurn
  letters: string
  /** The first turn of a screenshot may have lost its start, and the last its end. */
  isFirst: boolean
  isLast: boolean
}

const comparedLetters = 300

export function gistsOf(turns: ChatTurn[]): Gist[] {
  return turns.map((turn, index) => ({
    turn,
    letters: lettersOf(turn.text) || turn.text.trim(),
    isFirst: index === 0,
    isLast: index === turns.length - 1,
  }))
}

function lettersOf(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[l1|]/g, 'i')
    .replaceAll('0', 'o')
    .replace(/[^\p{L}\p{N}]+/gu, '')
}

/** How strongly two turns show that they are one message: 0 if they are not, and up to 2 for a long one. */
export function sameness(a: Gist, b: Gist): number {
  if (a.turn.at && b.turn.at && Math.abs(Date.parse(a.turn.at) - Date.parse(b.turn.at)) > dayMs) return 0
  const weight = 0.5 + Math.min(a.letters.length, b.letters.length, 24) / 16
  // The user may have moved a bubble across, but "hey" is also answered with "hey": it only counts inside a run.
  const isCrossed = a.turn.from !== null && b.turn.from !== null && a.turn.from !== b.turn.from
  if (a.letters === b.letters) return isCrossed ? 0.1 : weight
  const change = changeBetween(a.letters, b.letters)
  if (isCrossed) return change <= 0.2 ? 0.1 : 0
  if (isClipped(a, b) || isClipped(b, a)) return weight * 0.7
  if (change <= 0.2 && !differInDetail(a, b)) return weight * (change <= 0.1 ? 0.9 : 0.5)
  return change <= 0.45 ? 0.1 : 0
}

const detailsOf = ({ letters }: Gist): string =>
  letters.match(/[2-9]|(mon|tues|wednes|thurs|fri|satur|sun)day/g)?.join() ?? ''

/** "Does Tuesday work?" is a few letters from "Does Thursday work?", and another message. */
function differInDetail(a: Gist, b: Gist): boolean {
  const [first, second] = [detailsOf(a), detailsOf(b)]
  return first !== '' && second !== '' && first !== second
}

/** Whether `part` is what the edge of a screenshot left of `whole`. */
export function isClipped(part: Gist, whole: Gist): boolean {
  const length = part.letters.length
  if (length < 4 || whole.letters.length < length + 8) return false
  if (part.isFirst && changeBetween(part.letters, whole.letters.slice(-length)) <= 0.15) return true
  // What is left above the bottom edge is at least one full line.
  return part.isLast && length >= 10 && changeBetween(part.letters, whole.letters.slice(0, length)) <= 0.15
}

function changeBetween(a: string, b: string): number {
  const longest = Math.max(a.length, b.length)
  if (Math.abs(a.length - b.length) > longest / 2) return 1
  return distance(a.slice(0, comparedLetters), b.slice(0, comparedLetters)) / Math.min(longest, comparedLetters)
}
