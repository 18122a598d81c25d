import type { Decoding } from '../../../contract/tool-answers.js'
import { normalise } from '../../models/normalise.js'
import { anyOf, plain } from '../../text/words.js'
import { ranked, type Weighed } from '../../writing/likeliest.js'
import { offersATime } from '../reply/offers.js'

type Interest = Decoding['interest']

export const interests = ['keen', 'unsure', 'no'] as const satisfies Interest[]

const hedge = anyOf("maybe|(we|i)'?ll see|see how|not sure|let you know|perhaps|possibly|at some point|i guess")

/** How much a plain sign in the words multiplies the odds of the reading that it points to. */
const signWeight = 10

/**
 * The model's odds, corrected by signs that a small model misses: it hears "can't" and overlooks the other day on
 * offer, and takes a cheerful "maybe" for a yes.
 */
export function weighInterest(message: string, declines: boolean, modelOdds: number[] = []): Weighed<Interest> {
  const offers = !declines && offersATime(message)
  const signs = { keen: offers, unsure: !declines && !offers && hedge.test(plain(message)), no: declines }
  // The floor and the square root temper a model that is far surer than it is right.
  const odds = interests.map(
    (interest, index) => Math.sqrt(Math.max(0.02, modelOdds[index] ?? 0)) * (signs[interest] ? signWeight : 1),
  )
  const shares = normalise(odds)
  const [likeliest] = ranked(interests, shares)
  // Saying goodbye cannot be undone, so a no must be likelier than not.
  if (likeliest.choice !== 'no' || likeliest.probability >= 0.5) return likeliest
  return { choice: 'unsure', probability: shares[interests.indexOf('unsure')] ?? 0 }
}
