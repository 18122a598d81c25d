import type { ChatTurn } from './chat.js'
import { findOverlap } from './find-overlap.js'
import { gistsOf } from './same-turn.js'

/** Any two matches may write "hey" or "how's your week going?". */
const tellingLetters = 25

/** Whether two readings show the same messages from the match. The user's own prove nothing: people reuse a line. */
export function sharesTheirWords(earlier: ChatTurn[], later: ChatTurn[]): boolean {
  const known = gistsOf(earlier)
  const shared = findOverlap(known, gistsOf(later))?.pairs.map((pair) => known[pair.earlier]) ?? []
  const letters = shared.reduce((sum, gist) => sum + (gist?.turn.from === 'them' ? gist.letters.length : 0), 0)
  return letters >= tellingLetters
}
