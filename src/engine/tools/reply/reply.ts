import { optionsPerAnswer } from '../../../contract/limits.js'
import type { ToneId } from '../../../contract/tones.js'
import { reject } from '../../checks/check.js'
import { likeness } from '../../checks/likeness.js'
import { messageShape } from '../../checks/message-shape.js'
import type { Run } from '../../engine.js'
import type { Model } from '../../models/model.js'
import { fitPrompt, turnLine } from '../../writing/fit-prompt.js'
import { gatherMaterial, type Material } from '../../writing/material.js'
import { type Options, writeOptions } from '../../writing/write-options.js'
import type { Tool } from '../tool.js'
import { approaches } from './moves.js'
import { readSituation, type Situation } from './situation.js'
import { toneStyles } from './tone-styles.js'

export const reply: Tool<'reply'> = {
  texts: (input) => [{ from: 'them', text: input.messageToReplyTo }],

  async run(model, input, run) {
    const material = gatherMaterial({ from: 'them', text: input.messageToReplyTo }, input)
    const situation = run.notice ? 'danger' : readSituation(material)
    const order = { material, situation, tone: input.selectedTone, count: optionsPerAnswer }
    const { options, droppedTurns } = await writeReplies(model, order, run)
    return { replies: options, droppedTurns }
  },
}

export async function writeReplies(
  model: Model,
  { material, situation, tone, count }: { material: Material; situation: Situation; tone: ToneId; count: number },
  { signal, onOption }: Run,
): Promise<{ options: Options; droppedTurns: number }> {
  const { brief, inTone, moves, checks } = approaches[situation]
  const closingLines = [turnLine(material.subject), ...(inTone ? [`Tone: ${tone} (${toneStyles[tone]})`] : [])]
  const { prompt, droppedTurns } = await fitPrompt(model, brief, material, closingLines, signal)
  const toneName = tone.charAt(0).toUpperCase() + tone.slice(1)
  const options = await writeOptions(model, {
    prompt,
    material,
    moves: Object.entries(moves).map(([move, openings]) => ({
      label: inTone ? `${toneName} ${move}` : move,
      openings,
      maxTokens: 36,
      enough: 55,
    })),
    checks: [
      ...messageShape,
      ...checks(material),
      reject('echo', (text) =>
        [...material.history, material.subject].some((turn) => likeness(text, turn.text) > 0.75),
      ),
    ],
    count,
    repeats: (first, second) => likeness(first, second) > 0.6,
    signal,
    onOption,
  })
  return { options, droppedTurns }
}
