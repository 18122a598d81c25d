import { normalise } from '../normalise.js'
import { isRecord } from './form.js'

const unstatedConfidence = 0.75
// No model's word is certainty, and a zero would wipe out any evidence that it is multiplied with.
const mostConfidence = 0.99
const runnerUpWeight = 3

/** Reads a named choice, or a weight for each choice. Undefined where the answer is neither. */
export function probabilitiesOf(answer: unknown, choices: readonly string[]): number[] | undefined {
  if (typeof answer === 'string')
    return probabilitiesOf({ answer, confidence: /\d*\.\d+|\d+%/.exec(answer)?.[0] }, choices)
  if (!isRecord(answer)) return undefined
  const first = choiceIn(answer.answer ?? answer.choice, choices)
  if (first < 0) return statedWeights(isRecord(answer.probabilities) ? answer.probabilities : answer, choices)

  const second = choiceIn(answer.second, choices)
  const confidence = confidenceIn(answer.confidence ?? answer.probability)
  const shares = normalise(choices.map((_, index) => (index === first ? 0 : index === second ? runnerUpWeight : 1)))
  // However unsure the model is, the choice that it named stays the likeliest.
  return normalise(
    shares.map((share, index) => (index === first ? confidence : Math.min(share * (1 - confidence), 0.9 * confidence))),
  )
}

function choiceIn(value: unknown, choices: readonly string[]): number {
  if (typeof value !== 'string') return -1
  const lowered = choices.map((choice) => choice.toLowerCase())
  const exact = lowered.indexOf(value.trim().toLowerCase())
  if (exact >= 0) return exact
  // Only an opening word counts: "not keen" and "I have no idea" name no choice.
  const opening = /^\W*(?:\w+:\W*)?(\p{L}+)\s*(?:$|[^\p{L}\s/])/u.exec(value)?.[1] ?? ''
  return lowered.indexOf(opening.toLowerCase())
}

function confidenceIn(value: unknown): number {
  const stated = Number.parseFloat(String(value))
  if (!(stated > 0 && stated <= 100)) return unstatedConfidence
  return Math.min(stated > 1 ? stated / 100 : stated, mostConfidence)
}

function statedWeights(answer: Record<string, unknown>, choices: readonly string[]): number[] | undefined {
  const stated = new Map(Object.entries(answer).map(([name, weight]) => [name.toLowerCase(), Number(weight)]))
  const weights = choices
    .map((choice) => stated.get(choice.toLowerCase()) ?? 0)
    .map((weight) => (Number.isFinite(weight) ? Math.max(weight, 0) : 0))
  return weights.some((weight) => weight > 0) ? normalise(weights) : undefined
}
