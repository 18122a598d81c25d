import type { Notice } from '../../contract/notice.js'
import { courtshipSigns, hasAppeared, offersToAppear } from './dangers/courtship-signs.js'
import { quote } from './reading/quote.js'
import { evidenceIn, type ReadTurn } from './rule.js'

export interface SlowScam {
  signs: NonNullable<Notice['signs']>
  /** Whether the signs are enough for a warning of their own. */
  addsUp: boolean
}

const leastSigns = 3
const leastWeight = 3
/** What is taken off for having shown up, and for having just offered to. */
const trust = { appeared: 2.5, offered: 1.5 }
const latestTurns = 4

/** Puts together the match's signs from the whole conversation, however far apart they lie. */
export function slowScamIn(turns: ReadTurn[]): SlowScam {
  const find = evidenceIn(turns)
  const seen = courtshipSigns.flatMap(({ rules, ...sign }) => {
    const [words] = quote(find(rules, 'them') ?? [])
    return words ? [{ ...sign, quote: words }] : []
  })
  const signs = seen.map(({ name, quote }) => ({ name, quote }))
  if (seen.length < leastSigns || !seen.some(({ isLure }) => isLure)) return { signs, addsUp: false }

  const appeared = find(hasAppeared, 'them') ?? find(hasAppeared, 'me')
  const offered = evidenceIn(turns.slice(-latestTurns))(offersToAppear, 'them')
  const doubt = (appeared ? trust.appeared : 0) + (offered ? trust.offered : 0)
  return { signs, addsUp: seen.reduce((sum, { weight }) => sum + weight, 0) - doubt >= leastWeight }
}
