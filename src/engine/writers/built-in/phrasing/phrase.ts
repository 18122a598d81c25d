import { WingnoteError } from '../../../../contract/errors.js'
import type { Check } from '../../../guards/check.js'
import type { Prompt } from '../../../models/model.js'
import { likeness } from '../../../text/likeness.js'
import { tidy } from '../../../text/tidy.js'
import type { Phrasing } from '../handler.js'
import type { Retype } from '../lines/retype.js'
import type { ChatLanguage } from '../reading/chat-language.js'

export interface Wording {
  prompt: Prompt
  /** What each of the texts that are written side by side is called. */
  labels: string[]
  language: ChatLanguage
  /** The user's own words, which say how long a text may run. */
  given: string
  checks: Check[]
  count: number
  /** Options that the user has had already. */
  seen?: string[]
  retype: Retype
}

const lanes = 4
const mostRounds = 3
/** A text that costs this much more than the best has lost or made up something that the best has not. */
const slack = 2.4

/** Words that can open any text in any of our languages, and change nothing that it says. */
const interjections = ['Ah', 'Hey', 'Oh', 'Hi']
const interjection = new RegExp(`^(${interjections.join('|')})[,!] `, 'i')

const openedWith = (word: string, text: string): string =>
  `${word}, ${text.replace(interjection, '').replace(/^(?!I\b|\p{L}+day|\p{L}+ (?!I\b|\p{L}+day)\p{Lu})\p{Lu}/u, (letter) => letter.toLowerCase())}`

/**
 * Gives `count` texts that pass the checks, or none. A worse text never makes up the number: the best is reworded
 * instead, so once one has been shown, the rest are sure to follow.
 */
export async function phrase(wording: Wording, { model, signal, onText }: Phrasing): Promise<string[]> {
  const { prompt, language, given, checks, count, seen = [], retype } = wording
  const named = language === 'other' ? "my match's language" : language
  if (model.englishOnly && language !== 'English') {
    throw new WingnoteError(
      'model_failed',
      `This is ${language === 'other' ? 'not in English' : `in ${language}`}, and the model in use writes only English.`,
    )
  }
  const labels = wording.labels.map((label) => (language === 'English' ? label : `${label}, in ${named}`))
  const maxTokens = Math.min(150, 24 + Math.ceil(given.length / 3))
  const candidates: { text: string; cost: number }[] = []
  const shown: string[] = []
  const best = (): string[] =>
    candidates.filter(({ cost }) => cost <= (candidates[0]?.cost ?? 0) + slack).map(({ text }) => text)
  const show = (texts: string[], unlike = seen): void => {
    for (const text of texts) {
      const typed = retype(text, shown.length)
      if (shown.length === count || [...shown, ...unlike].some((other) => likeness(typed, other) === 1)) continue
      shown.push(typed)
      onText?.(typed, shown.length - 1)
    }
  }

  for (let round = 0; round < (shown.length > 0 ? mostRounds - 1 : mostRounds) && shown.length < count; round++) {
    const slots = Array.from({ length: lanes }, (_, place) => ({
      label: labels[place % labels.length] as string,
      // The likeliest words come first, and later rounds are freer.
      factual: round === 0 && place < labels.length && seen.length === 0,
      maxTokens,
    }))
    try {
      for await (const line of model.write(prompt, slots, signal)) {
        const text = tidy(line.text)
        const cost = checks.reduce((sum, check) => sum + (check(text)?.cost ?? 0), line.slot / 10)
        if (Number.isFinite(cost)) candidates.push({ text, cost })
      }
    } catch (error) {
      if (shown.length === 0 || !(error instanceof WingnoteError)) throw error
    }
    candidates.sort((a, b) => a.cost - b.cost)
    show(best())
  }
  const [first] = best()
  const reworded = first ? [...best(), ...interjections.map((word) => openedWith(word, first))] : []
  show(reworded)
  show(reworded, [])
  return shown
}
