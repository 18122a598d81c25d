import type { Turn } from '../../contract/tool-requests.js'
import { stockWords } from '../checks/stock-phrases.js'
import type { Example, Model, Prompt } from '../models/model.js'
import type { Material } from './material.js'

/** The fixed half of a tool's prompt. */
export interface Brief {
  instructions: string
  examples: readonly Example[]
}

export interface FittedPrompt {
  prompt: Prompt
  droppedTurns: number
}

/** On one line and in quotes, so that pasted text cannot pose as another turn or as a heading. */
export const quoted = (text: string): string => `"${text.replace(/\s*\n\s*/g, ' / ').replace(/["“”]/g, "'")}"`

export const turnLine = ({ from, text }: Turn): string => `${from === 'me' ? 'You' : 'Your match'}: ${quoted(text)}`

/** Builds the prompt, dropping the oldest turns until it fits. "About me" comes late, where a small model heeds it. */
export async function fitPrompt(
  model: Model,
  brief: Brief,
  material: Material,
  [subjectLine, ...closingLines]: string[],
  signal: AbortSignal,
): Promise<FittedPrompt> {
  const avoid = stockWords.filter((word) => !material.all.text.includes(word)).map((word) => ` ${word}`)
  const facts = tellableFacts(material)
  const about = facts ? [`About you: ${quoted(facts)}`] : []
  const without = (dropped: number, examples = brief.examples): Prompt => ({
    instructions: brief.instructions,
    examples,
    input: [...material.history.slice(dropped).map(turnLine), subjectLine, ...about, ...closingLines].join('\n'),
    avoid,
  })

  const whole = without(0)
  if (await model.fits(whole, signal)) return { prompt: whole, droppedTurns: 0 }
  let tooFew = 0
  let enough = material.history.length
  if (!(await model.fits(without(enough), signal))) return { prompt: without(enough, []), droppedTurns: enough }
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1
    if (await model.fits(without(middle), signal)) enough = middle
    else tooFew = middle
  }
  return { prompt: without(enough), droppedTurns: enough }
}

/** A bare age in a list of facts gets recited ("Plumber, 33. You?"), so it is left out until someone asks. */
function tellableFacts({ aboutMe, subject }: Material): string {
  if (/\b(old|age|aged|young\w*)\b/i.test(subject.text)) return aboutMe
  return aboutMe.replace(/^\d\d(, |$)|, \d\d(?=[,.]|$)/g, '')
}
