import type { Turn } from '../../contract/tool-requests.js'
import type { Passage } from './reading/passage.js'
import type { Sighting, Sign } from './reading/sign.js'

export type Speaker = Turn['from']

export interface ReadTurn extends Turn {
  passage: Passage
}

/** A danger shows where one person gives every sign of a rule. */
export interface Rule {
  signs: [Sign, ...Sign[]]
  /** How many turns from the first sign the others may lie. Without it they must share one message. */
  within?: number
  /** What the other person must have said in the turns just before. */
  after?: Sign
  /** What excuses it, if the other person said it in the turns just before. */
  unlessAfter?: Sign
}

const turnsJustBefore = 3

/** Gives the function that finds the latest evidence for any of some rules. Each sign reads each turn at most once. */
export function evidenceIn(turns: ReadTurn[]): (rules: Rule[], speaker: Speaker) => Sighting[] | undefined {
  const seen = turns.map(() => new Map<Sign, Sighting | undefined>())

  function look(sign: Sign, speaker: Speaker, first: number, last: number): Sighting | undefined {
    for (let index = Math.min(last, turns.length - 1); index >= Math.max(first, 0); index--) {
      const turn = turns[index]
      const known = seen[index]
      if (turn?.from !== speaker || !known) continue
      if (!known.has(sign)) known.set(sign, sign(turn.passage))
      if (known.get(sign)) return known.get(sign)
    }
    return undefined
  }

  function apply(rule: Rule, speaker: Speaker, at: number): Sighting[] | undefined {
    const sightings: Sighting[] = []
    for (const sign of rule.signs) {
      const reach = sightings.length === 0 ? 0 : (rule.within ?? 0)
      const sighting = look(sign, speaker, at, at) ?? look(sign, speaker, at - reach, at + reach)
      if (!sighting) return undefined
      sightings.push(sighting)
    }
    const otherSaid = (sign: Sign): boolean => !!look(sign, speaker === 'me' ? 'them' : 'me', at - turnsJustBefore, at)
    if (rule.after && !otherSaid(rule.after)) return undefined
    return rule.unlessAfter && otherSaid(rule.unlessAfter) ? undefined : sightings
  }

  return (rules, speaker) => {
    for (let at = turns.length - 1; at >= 0; at--) {
      for (const rule of rules) {
        const sightings = apply(rule, speaker, at)
        if (sightings) return sightings
      }
    }
    return undefined
  }
}
