import { optionsPerAnswer } from '../../../contract/limits.js'
import type { ToneId } from '../../../contract/tones.js'
import { reject } from '../../checks/check.js'
import { likeness } from '../../checks/likeness.js'
import { messageShape } from '../../checks/message-shape.js'
import type { Run } from '../../engine.js'
import type { Model, Prompt } from '../../models/model.js'
import { wordsOf } from '../../text/words.js'
import { fitPrompt, turnLine } from '../../writing/fit-prompt.js'
import { gatherMaterial, type Material } from '../../writing/material.js'
import { type Options, writeOptions } from '../../writing/write-options.js'
import type { Tool } from '../tool.js'
import { approaches } from './moves.js'
import { confirmSituation, type Situation } from './situation.js'
import { toneStyles } from './tone-styles.js'

const opening = (text: string): string => wordsOf(text).slice(0, 4).join(' ')

export const reply: Tool<'reply'> = {
  texts: (input) => [{ from: 'them', text: input.messageToReplyTo }],

  async run(model, input, run) {
    const material = gatherMaterial({ from: 'them', text: input.messageToReplyTo }, input)
    const situation = run.notice ? 'danger' : await confirmSituation(model, material, run.signal)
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
  const { brief, inTone } = approaches[situation]
  const closingLines = [turnLine(material.subject), ...(inTone ? [`Tone: ${tone} (${toneStyles[tone]})`] : [])]
  const { prompt, droppedTurns } = await fitPrompt(model, brief, material, closingLines, signal)
  const lacksTheFact = situation === 'answerable' && !(await isFactGiven(model, prompt, signal))
  const { moves, checks } = approaches[lacksTheFact ? 'unanswerable' : situation]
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
        [...material.history.slice(-4), material.subject].some((turn) => likeness(text, turn.text) > 0.85),
      ),
    ],
    count,
    repeats: (first, second) => likeness(first, second) > 0.6 || opening(first) === opening(second),
    signal,
    onOption,
  })
  return { options, droppedTurns }
}

/** A needless blank costs the user a moment and an invented answer costs them trust, so doubt counts as no. */
async function isFactGiven(model: Model, prompt: Prompt, signal: AbortSignal): Promise<boolean> {
  const [odds] = await model.choose(prompt, [{ ask: 'Is that fact given', choices: ['yes', 'no'] }], signal)
  return (odds?.[0] ?? 0) > 0.6
}
