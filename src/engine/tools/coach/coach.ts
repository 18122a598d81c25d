import { coachTags } from '../../../contract/tags.js'
import type { Question } from '../../models/model.js'
import { fitPrompt, quoted } from '../../writing/fit-prompt.js'
import { likelyTags } from '../../writing/likeliest.js'
import { gatherMaterial } from '../../writing/material.js'
import { type Note, writeNotes } from '../../writing/write-notes.js'
import { writeRewrites } from '../rewrite/rewrite.js'
import type { Tool } from '../tool.js'
import { coachBrief } from './brief.js'

const verdictScores = { good: 9.5, okay: 6, bad: 2 }

const questions: Question[] = [
  { ask: 'Verdict', choices: Object.keys(verdictScores) },
  { ask: 'Tone', choices: coachTags.map((tag) => tag.toLowerCase()) },
]

export const coach: Tool<'coach'> = {
  texts: (input) => [{ from: 'me', text: input.message }],

  async run(model, input, { signal }) {
    const material = gatherMaterial({ from: 'me', text: input.message }, input)
    const closingLines = [`Draft: ${quoted(material.subject.text)}`]
    const { prompt, droppedTurns } = await fitPrompt(model, coachBrief, material, closingLines, signal)

    const [verdictOdds = [], toneOdds] = await model.choose(prompt, questions, signal)
    const score = Math.round(
      Object.values(verdictScores).reduce((sum, points, index) => sum + points * (verdictOdds[index] ?? 0), 0),
    )
    const verdict = score >= 8 ? 'good' : score >= 5 ? 'okay' : 'bad'
    const tags = likelyTags(coachTags, toneOdds)

    const advice: Record<string, Note> =
      verdict === 'good'
        ? { tweak: { label: 'One small tweak' } }
        : { cut: { label: 'What to cut' }, next: { label: 'What to try' } }
    const { sound, clarity, feeling, ...improvements } = await writeNotes(
      model,
      prompt,
      material,
      {
        sound: { label: `How it sounds (${verdict})` },
        clarity: { label: `How clear it is (${verdict})` },
        feeling: { label: `How they will feel (${verdict})` },
        ...advice,
      },
      signal,
    )

    const moves = verdict === 'good' ? ['Direct version'] : ['Calm, kind version']
    const improved = await writeRewrites(model, { material, moves, count: 1, mayCut: verdict !== 'good' }, { signal })
    return {
      toneAnalysis: { overall: tags[0], description: sound },
      clarity: { score, feedback: clarity },
      emotionalImpact: { tags, description: feeling },
      improvements: Object.values(improvements),
      improvedVersion: improved.options[0]?.text ?? '',
      droppedTurns: Math.max(droppedTurns, improved.droppedTurns),
    }
  },
}
