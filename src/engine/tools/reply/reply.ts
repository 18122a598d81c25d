import { optionsPerAnswer } from '../../../contract/limits.js'
import type { ToneId } from '../../../contract/tones.js'
import { reject } from '../../checks/check.js'
import { likeness } from '../../checks/likeness.js'
import { messageShape, staysBrief } from '../../checks/message-shape.js'
import type { Run } from '../../engine.js'
import type { Model } from '../../models/model.js'
import { wordsOf } from '../../text/words.js'
import { fitPrompt, withStem } from '../../writing/fit-prompt.js'
import { gatherMaterial, type Material } from '../../writing/material.js'
import { replyCues, stems } from '../../writing/taught.js'
import { type Options, writeOptions } from '../../writing/write-options.js'
import type { Tool } from '../tool.js'
import { approaches } from './moves.js'
import { readSituation } from './read-situation.js'
import type { Situation } from './situations.js'
import { toneStyles } from './tone-styles.js'

const opening = (text: string): string => wordsOf(text).slice(0, 4).join(' ')

export const reply: Tool<'reply'> = {
  texts: (input) => [{ from: 'them', text: input.messageToReplyTo }],

  async run(model, input, run) {
    const material = gatherMaterial({ from: 'them', text: input.messageToReplyTo }, input)
    const situation = run.notice ? 'danger' : await readSituation(model, material, run.signal)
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
  const { brief, inTone, moves, rescues, checks } = approaches[situation]
  const { gist, mark } = toneStyles[tone]
  const closingLine = inTone ? `Tone: ${tone} (${model.kind === 'large' ? mark : gist})` : undefined
  const { prompt, droppedTurns } = await fitPrompt(model, { brief, material, kind: 'message', closingLine }, signal)
  const toneName = tone.charAt(0).toUpperCase() + tone.slice(1)
  const options = await writeOptions(model, {
    prompt: withStem(prompt, stems.reply(situation, inTone ? tone : undefined, material.language)),
    material,
    moves: Object.entries(moves).map(([move, openings], index) => ({
      label: inTone ? `${toneName} ${move}` : move,
      cue: replyCues[situation][index],
      openings,
      rescues: rescues?.[index],
      maxTokens: model.kind === 'large' ? 56 : 36,
      enough: 55,
    })),
    checks: [
      ...messageShape,
      ...(model.kind === 'tuned' ? [staysBrief] : []),
      ...checks(material, model.kind),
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
