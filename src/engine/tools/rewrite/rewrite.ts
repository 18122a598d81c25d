import { optionsPerAnswer } from '../../../contract/limits.js'
import type { Option } from '../../../contract/tool-answers.js'
import { markDown } from '../../checks/check.js'
import { keepsMeaning } from '../../checks/kept-meaning.js'
import { likeness } from '../../checks/likeness.js'
import type { Run } from '../../engine.js'
import type { Model } from '../../models/model.js'
import { fitPrompt, quoted } from '../../writing/fit-prompt.js'
import { gatherMaterial, type Material } from '../../writing/material.js'
import { writeOptions } from '../../writing/write-options.js'
import type { Tool } from '../tool.js'
import { rewriteBrief } from './brief.js'

/** Past this many characters a draft is no longer a text message, and the rewrite may shorten it. */
const longDraft = 300

export const rewrite: Tool<'rewrite'> = {
  texts: (input) => [{ from: 'me', text: input.userInput }],

  async run(model, input, run) {
    const material = gatherMaterial({ from: 'me', text: input.userInput }, input)
    const moves = ['Direct version', 'Warmer version', 'Shorter version']
    const { options, droppedTurns } = await writeRewrites(model, { material, moves, count: optionsPerAnswer }, run)
    return { replies: options, droppedTurns }
  },
}

export async function writeRewrites(
  model: Model,
  { material, moves, count, mayCut }: { material: Material; moves: string[]; count: number; mayCut?: boolean },
  { signal, onOption }: Run,
): Promise<{ options: Option[]; droppedTurns: number }> {
  const draft = material.subject.text
  const { prompt, droppedTurns } = await fitPrompt(model, rewriteBrief, material, [`Draft: ${quoted(draft)}`], signal)
  const maxTokens = Math.min(150, 24 + Math.ceil(draft.length / 3))
  const options = await writeOptions(model, {
    prompt,
    material,
    moves: moves.map((label) => ({ label, maxTokens })),
    checks: [
      ...keepsMeaning(draft, { mayCut: mayCut || draft.length > longDraft }),
      markDown('unchanged', (text) => count > 1 && likeness(text, draft) === 1),
    ],
    count,
    maxLikeness: 0.88,
    signal,
    onOption,
  })
  return { options, droppedTurns }
}
