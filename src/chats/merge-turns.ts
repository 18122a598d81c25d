import type { ChatTurn } from './chat.js'
import { findOverlap } from './find-overlap.js'
import { gistsOf, isClipped } from './same-turn.js'

/** This many turns at an end of the thread may be the user's own additions, which no screenshot shows. */
const looseEnd = 3

/**
 * Adds to a thread what a later reading shows beyond its ends. Inside the overlap the thread wins, so the user's edits
 * and deletions hold. Without an overlap the reading goes last, unless its times are older.
 */
export function mergeTurns(earlier: ChatTurn[], later: ChatTurn[]): ChatTurn[] {
  const [known, fresh] = [gistsOf(earlier), gistsOf(later)]
  const pairs = findOverlap(known, fresh)?.pairs ?? []
  const [first, last] = [pairs[0], pairs.at(-1)]
  if (!first || !last) return endsBefore(later, earlier) ? [...later, ...earlier] : [...earlier, ...later]

  const replacements = new Map<number, ChatTurn[]>()
  pairs.forEach((pair, index) => {
    const [old, seen] = [known[pair.earlier], fresh[pair.later]]
    if (!old || !seen) return
    const previous = pairs[index - 1]
    // A reply is marked as sent without knowing what arrived just before it.
    const isUnseenGap = old.turn.suggested && previous?.earlier === pair.earlier - 1
    const missed = isUnseenGap ? later.slice(previous.later + 1, pair.later) : []
    const whole = isClipped(old, seen) ? { ...old.turn, text: seen.turn.text } : old.turn
    replacements.set(pair.earlier, [...missed, whole])
  })

  const older = first.earlier <= looseEnd ? later.slice(0, Math.max(0, first.later - first.earlier)) : []
  const newer = earlier.length - 1 - last.earlier <= looseEnd ? later.slice(last.later + 1) : []
  return [...older, ...earlier.flatMap((turn, index) => replacements.get(index) ?? turn), ...newer]
}

function endsBefore(a: ChatTurn[], b: ChatTurn[]): boolean {
  return Date.parse(a.at(-1)?.at ?? '') < Date.parse(b[0]?.at ?? '')
}
