import { decoderTags } from '../../../contract/tags.js'
import type { Decoding } from '../../../contract/tool-answers.js'
import type { Question } from '../../models/model.js'
import { plain, sentencesOf } from '../../text/words.js'
import { fitPrompt, turnLine } from '../../writing/fit-prompt.js'
import { likelyTags, ranked } from '../../writing/likeliest.js'
import { gatherMaterial, type Material } from '../../writing/material.js'
import { writeNotes } from '../../writing/write-notes.js'
import { writeReplies } from '../reply/reply.js'
import { confirmSituation } from '../reply/situation.js'
import type { Tool } from '../tool.js'
import { decodeBrief } from './brief.js'
import { interests, weighInterest } from './interest.js'

const answers = ['yes', 'no', 'conditional', 'middle'] as const
const verdicts: Record<Decoding['interest'], string> = { keen: 'keen', unsure: 'unsure', no: 'a no' }

const urgesAnotherTry =
  /(?<!(n't|not|without|than) )\b(ask (them|if|why|for)|suggest|see if|you('re| are) (still )?(interested|open))\b/

const questions: Question[] = [
  { ask: 'Interest', choices: interests },
  { ask: 'Tone', choices: decoderTags.map((tag) => tag.toLowerCase()) },
]
const answerQuestion: Question = { ask: 'Their answer', choices: ['yes', 'no', 'conditional', 'unclear'] }

export const decode: Tool<'decode'> = {
  texts: (input) => [{ from: 'them', text: input.message }],

  async run(model, input, { signal, notice }) {
    const material = gatherMaterial({ from: 'them', text: input.message }, input)
    const { prompt, droppedTurns } = await fitPrompt(model, decodeBrief, material, [turnLine(material.subject)], signal)

    const situation = notice ? 'danger' : await confirmSituation(model, material, signal)

    // The labels come first, from probabilities, and the prose is then written to agree with them.
    const asked = followsYesOrNoQuestion(material) ? [...questions, answerQuestion] : questions
    const [interestOdds, toneOdds, answerOdds] = await model.choose(prompt, asked, signal)
    const { choice: interest, probability } = weighInterest(material.subject.text, situation === 'ended', interestOdds)
    const verdict = notice ? (notice.kind === 'scam' ? 'a likely scam' : 'abusive') : verdicts[interest]

    const notes = await writeNotes(
      model,
      prompt,
      material,
      {
        interpretation: { label: `Meaning (${verdict})` },
        intent: { label: `What they want (${verdict})`, opening: 'To' },
        evidence: { label: `Their telling words and what they show (${verdict})`, opening: "The words '" },
        strategy: {
          label: `What to do (${verdict})`,
          opening: interest === 'no' ? 'Accept it' : 'You could',
          accepts: (text) => interest !== 'no' || !urgesAnotherTry.test(plain(text)),
        },
      },
      signal,
    )

    const toAnswer = interest === 'no' && !notice ? 'ended' : situation
    const tone = interest === 'keen' ? 'friendly' : 'relaxed'
    const suggestion = await writeReplies(model, { material, situation: toAnswer, tone, count: 1 }, { signal })
    return {
      interpretation: notes.interpretation,
      tone: likelyTags(decoderTags, toneOdds),
      intent: notes.intent,
      subtext: [notes.evidence],
      responseStrategy: notes.strategy,
      suggestedResponse: suggestion.options[0].text,
      interest,
      confidence: Math.round(probability * 100) / 100,
      answer: answerOdds ? ranked(answers, answerOdds)[0].choice : null,
      droppedTurns: Math.max(droppedTurns, suggestion.droppedTurns),
    }
  },
}

const openQuestion = /^(so,? |and |ooh |but )?(what|when|where|which|who|why|how)('?s)?\b(?! about)/
const closedQuestion = /^(do|does|did|are|is|was|were|can|could|would|will|shall|should|have|has|fancy|wanna|want to) /

function followsYesOrNoQuestion({ history }: Material): boolean {
  const last = history.at(-1)
  if (last?.from !== 'me') return false
  return sentencesOf(plain(last.text)).some(
    (sentence) => (sentence.includes('?') || closedQuestion.test(sentence)) && !openQuestion.test(sentence),
  )
}
