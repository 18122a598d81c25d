import {
  type ControlledEvaluateIndexOutput,
  type ControlledEvaluateInputItem,
  type LlamaModel,
  type Token,
  TokenBias,
} from 'node-llama-cpp'
import { normalise } from '../../normalise.js'

type GenerateNext = Exclude<ControlledEvaluateInputItem, Token>[1]['generateNext']

/** Lifting all the choices alike keeps their odds, and spares sorting the whole vocabulary. */
export function oddsOptions(model: LlamaModel, choices: Token[]): GenerateNext {
  const tokenBias = new TokenBias(model.tokenizer)
  for (const token of choices) tokenBias.set(token, { logit: 40 })
  return { probabilities: true, options: { temperature: 1, topK: choices.length, topP: 1, tokenBias } }
}

export const oddsIn = (results: (ControlledEvaluateIndexOutput | undefined)[], choices: Token[]): number[] =>
  normalise(choices.map((token) => results.at(-1)?.next.probabilities?.get(token) ?? 0))
