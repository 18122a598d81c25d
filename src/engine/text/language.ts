import { detectAll } from 'tinyld'
import { wordsOf } from './words.js'

const names = { en: 'English', es: 'Spanish', fr: 'French', de: 'German', it: 'Italian', pt: 'Portuguese' } as const

export type Language = (typeof names)[keyof typeof names]

const sureEnough = 0.35

/** Undefined for any other language, and for a text too short or too mixed to tell. */
export function languageOf(text: string): Language | undefined {
  if (wordsOf(text).length < 3) return undefined
  const [best] = detectAll(text, { only: Object.keys(names) })
  if (!best || best.accuracy < sureEnough) return undefined
  // Among six languages, Romanian would pass for Italian.
  const [bestOfAll] = detectAll(text)
  if (bestOfAll && !(bestOfAll.lang in names) && bestOfAll.accuracy > best.accuracy * 0.8) return undefined
  return names[best.lang as keyof typeof names]
}
