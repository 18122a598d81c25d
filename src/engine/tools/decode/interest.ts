import type { Decoding } from '../../../contract/tool-answers.js'
import { daysIn } from '../../text/days.js'
import { anyOf, plain } from '../../text/words.js'
import { ranked, type Weighed } from '../../writing/likeliest.js'
import type { Material } from '../../writing/material.js'
import { plainlyDeclines } from '../reply/declining.js'

type Interest = Decoding['interest']

export const interests = ['keen', 'unsure', 'no'] as const satisfies Interest[]

const hedge = anyOf("maybe|(we|i)'?ll see|see how|not sure|let you know|perhaps|possibly|at some point|i guess")
const offer = /\?|\b(instead|how about|what about|free|could do|can do|works)\b/
const refused = anyOf("can'?t|cannot|not|never|no")
const asksWhen = anyOf('(when|what time) (can|am|are|shall|should|do) (i|we)|when are you free')

/** How much a plain sign in the words multiplies the odds of the reading that it points to. */
const signWeight = 12

/**
 * The model's odds, corrected by signs that a small model misses: it hears "can't" and overlooks the other day on
 * offer, and takes a cheerful "maybe" for a yes.
 */
export function weighInterest(material: Material, modelOdds: number[] = []): Weighed<Interest> {
  const message = plain(material.subject.text)
  const clauses = message.split(/(?<=[.,!?\n\p{Extended_Pictographic}])| but | so /u)
  const offersATime =
    asksWhen.test(message) ||
    clauses.some((clause) => daysIn(clause).length > 0 && offer.test(clause) && !refused.test(clause))
  const ends = plainlyDeclines(material)
  const signs: Record<Interest, boolean> = {
    keen: !ends && offersATime,
    unsure: !ends && !offersATime && hedge.test(message),
    no: ends,
  }
  // The square root tempers a model that is far surer than it is right.
  const odds = interests.map((interest, index) => Math.sqrt(modelOdds[index] ?? 0) * (signs[interest] ? signWeight : 1))
  const total = odds.reduce((sum, share) => sum + share)
  return ranked(
    interests,
    odds.map((share) => share / total),
  )[0]
}
