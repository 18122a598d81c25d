import type { ChatTurn } from '../chat.js'
import { findOverlap } from '../find-overlap.js'
import { mergeTurns } from '../merge-turns.js'
import { gistsOf } from '../same-turn.js'

/** Joins the two that overlap best, again and again. What overlaps nothing stays in the order given. */
export function mergeScreenshots(screenshots: ChatTurn[][]): ChatTurn[] {
  const pieces = [...screenshots]
  for (;;) {
    const gists = pieces.map(gistsOf)
    let best = { score: 0, upper: 0, lower: 0 }
    gists.forEach((one, upper) => {
      gists.forEach((other, lower) => {
        const overlap = upper === lower ? null : findOverlap(one, other)
        const first = overlap?.pairs[0]
        if (!overlap || !first || first.later > first.earlier) return
        // One short "haha" is no reason to change the order in which they were given.
        const isTelling = upper < lower || overlap.score >= 0.9
        if (isTelling && overlap.score > best.score) best = { score: overlap.score, upper, lower }
      })
    })
    if (best.score === 0) return pieces.flat()
    pieces[Math.min(best.upper, best.lower)] = mergeTurns(pieces[best.upper] ?? [], pieces[best.lower] ?? [])
    pieces.splice(Math.max(best.upper, best.lower), 1)
  }
}
