import { decoderTags } from '../../../contract/tags.js'
import type { Decoding } from '../../../contract/tool-answers.js'
import type { MessageRequest } from '../../../contract/tool-requests.js'
import type { Model } from '../../models/model.js'
import { fitPrompt, turnLine } from '../../writing/fit-prompt.js'
import { likelyTags, ranked } from '../../writing/likeliest.js'
import { gatherMaterial } from '../../writing/material.js'
import { decodeBrief } from './brief.js'
import { interests, weighInterest } from './interest.js'

const answers = ['yes', 'no', 'conditional', 'middle'] as const

/** The decoder's labels, without its prose. */
export async function readLabels(
  model: Model,
  input: MessageRequest,
  signal: AbortSignal,
): Promise<Pick<Decoding, 'interest' | 'confidence' | 'answer' | 'tone'>> {
  const material = gatherMaterial({ from: 'them', text: input.message }, input)
  const { prompt } = await fitPrompt(model, decodeBrief, material, [turnLine(material.subject)], signal)
  const questions = [
    { ask: 'Interest', choices: interests },
    { ask: 'Tone', choices: decoderTags.map((tag) => tag.toLowerCase()) },
    ...(input.history?.length ? [{ ask: 'Their answer', choices: ['yes', 'no', 'conditional', 'unclear'] }] : []),
  ]
  const [interestOdds, toneOdds, answerOdds] = await model.choose(prompt, questions, signal)
  const { choice, probability } = weighInterest(input.message, false, interestOdds)
  return {
    interest: choice,
    confidence: probability,
    answer: answerOdds ? ranked(answers, answerOdds)[0].choice : null,
    tone: likelyTags(decoderTags, toneOdds),
  }
}
