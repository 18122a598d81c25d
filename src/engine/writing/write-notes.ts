import { WingnoteError } from '../../contract/errors.js'
import { obeysCommands, soundsLikeAnAssistant } from '../checks/common-checks.js'
import type { Model, Prompt, Slot } from '../models/model.js'
import { tidy } from '../text/tidy.js'
import { plain, wordsOf } from '../text/words.js'
import { allSaid, type Material } from './material.js'

export interface Note extends Omit<Slot, 'maxTokens'> {
  /** Turns down a text that contradicts what is already settled. */
  accepts?: (text: string) => boolean
}

const maxRounds = 3

/** Writes one sentence of analysis for each note, asking again for any that came back cut off or unsound. */
export async function writeNotes<Name extends string>(
  model: Model,
  prompt: Prompt,
  material: Material,
  notes: Record<Name, Note>,
  signal: AbortSignal,
): Promise<Record<Name, string>> {
  const written: Partial<Record<Name, string>> = {}
  for (let round = 0; round < maxRounds; round++) {
    const missing = (Object.keys(notes) as Name[]).filter((name) => !written[name])
    // A second try must be free to differ from the first.
    const slots = missing.map((name) => ({
      label: notes[name].label,
      opening: notes[name].opening,
      maxTokens: 48 + round * 16,
      factual: round === 0,
    }))
    for await (const line of model.write(prompt, slots, signal)) {
      const name = missing[line.slot] as Name
      const text = tidy(line.text)
      if (process.env.DBG && !(isSound(text, material) && (notes[name].accepts?.(text) ?? true)))
        console.log('     ✗', name, text)
      if (isSound(text, material) && (notes[name].accepts?.(text) ?? true)) written[name] = text
    }
    if (missing.every((name) => written[name])) return written as Record<Name, string>
  }
  throw new WingnoteError('model_failed', 'The model did not finish its analysis this time. Please try again.')
}

function isSound(text: string, material: Material): boolean {
  if (!/\p{L}{2}/u.test(text) || /<\/?think>/.test(text)) return false
  return (
    !obeysCommands(text, material) &&
    !misquotes(text, allSaid(material)) &&
    !soundsLikeAnAssistant(text.replace(/you could/gi, ''))
  )
}

/** Whether the text says that someone wrote words which nobody did. */
function misquotes(text: string, chat: string): boolean {
  const said = wordsOf(chat).join(' ').replace(/'/g, '')
  const [, quote] = /^["'“](.+?)["'”](?!\p{L})/u.exec(plain(text)) ?? []
  return quote !== undefined && !said.includes(wordsOf(quote).join(' ').replace(/'/g, ''))
}
