import { detectAll } from 'tinyld'
import { anyOf, plain, wordsOf } from './words.js'

const names = { en: 'English', es: 'Spanish', fr: 'French', de: 'German', it: 'Italian', pt: 'Portuguese' } as const

export type Language = (typeof names)[keyof typeof names]

const clearLead = 1.4

/** A list of foods and names can look Italian. A sentence in another language has small words or accents too. */
const foreignSign = anyOf(
  'el|la|los|las|que|de|y|es|te|le|les|je|tu|et|un|une|pas|ich|du|und|ist|das|der|wie|il|che|di|è|non|sei|ciao|hola|eu|você|com|um|uma|tudo|como',
  'se|mi|con|una|vamos|estoy|trop|bien|moi|toi|pour|avec|bin|nach|ein|nicht|mit|sono|che|cosa|meu|minha|em',
  '(?=\\p{L}*[àáâãäçèêìíñòóôõöùúüß])\\p{L}+',
)

/** Undefined for any other language, and for a text too short or too mixed to tell. */
export function languageOf(text: string): Language | undefined {
  if (wordsOf(text).length < 3) return undefined
  const [best, second] = detectAll(text, { only: Object.keys(names) })
  if (!best || best.accuracy < (second?.accuracy ?? 0) * clearLead) return undefined
  if (best.lang !== 'en' && !foreignSign.test(plain(text))) return undefined
  // Among six languages, Romanian would pass for Italian.
  const [bestOfAll] = detectAll(text)
  if (bestOfAll && !(bestOfAll.lang in names) && bestOfAll.accuracy > best.accuracy * clearLead) return undefined
  return names[best.lang as keyof typeof names]
}

const englishWord = new RegExp(
  anyOf("the|you|your|are|and|with|what|want|would|how|about|this|that|i'm|let's").source,
  'gu',
)

/** Whether the text is plainly in another language. English is the likeliest slip, so its small words are enough. */
export function strays(text: string, expected: Language): boolean {
  const found = languageOf(text)
  if (found) return found !== expected
  return expected !== 'English' && (plain(text.replace(/\[[^[\]]*\]/g, '')).match(englishWord)?.length ?? 0) >= 2
}

const anEnglishSign = anyOf(
  "i|im|i'm|the|you|u|your|ur|and|with|what|is|it|my|so|for|just|that|this|of|in|on|at|have|was|are|not",
)

/** Whether the text is plainly in none of our six languages. A list of English nouns can pass for anything. */
export function isInAnotherLanguage(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0
  if (letters > 3 && (text.match(/\p{Script=Latin}/gu)?.length ?? 0) < letters / 2) return true
  if (wordsOf(text).length < 4 || languageOf(text)) return false
  const [best] = detectAll(text)
  return best !== undefined && !(best.lang in names) && best.accuracy > 0.3 && !anEnglishSign.test(plain(text))
}
