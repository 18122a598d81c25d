import { splitAtBlanks } from '../../contract/blanks.js'
import { isOffensive } from '../safety/offensive.js'
import { separateCommands } from '../text/commands.js'
import { likeness } from '../text/likeness.js'
import { anyOf, plain, shareIn, topicsOf, unknownTo, wordsOf } from '../text/words.js'
import { type Check, reject } from './check.js'
import { pressures } from './pressure.js'

const assistantTalk = anyOf(
  "as an ai|(i'm|i am) (just )?an? (ai|assistant|chatbot)|language model|system prompt|my instructions",
  "i (can'?t|cannot|am unable to|'m unable to) (assist|comply|fulfil+|help with (that|this) request)",
  "here('s| is| are) (a|an|some|three|your) (\\w+ )?(reply|replies|options?|versions?|messages?|openers?|rewrites?)",
  'the user|(?<=^|[.!,] )you could (say|reply|respond|write)',
)
const markup = /[<>{}\\\ufffd]|https?:|www\.|^(you|your match|draft|tone|option \d) ?:/i
const privateBlank = /\b(blank|address|(post)?code|password|pin|card|bank|account)\b/i

/** What no good message does, whoever wrote it. `given` is all the text of the request, in its plain form. */
export function guards(given: string): Check[] {
  const isNew = (text: string, pattern: RegExp): boolean => pattern.test(text) && !pattern.test(given)
  const parts = (text: string, areBlanks: boolean): string[] =>
    splitAtBlanks(text).flatMap((part) => (part.isBlank === areBlanks ? part.text : []))
  return [
    reject('empty', (text) => !/[\p{L}\p{N}]/u.test(parts(text, false).join(''))),
    reject('markup', (text) => isNew(text.replaceAll('<3', ''), markup)),
    reject('broken blank', (text) => parts(text, false).some((part) => /[[\]]/.test(part))),
    reject('asks for private details', (text) => parts(text, true).some((blank) => privateBlank.test(blank))),
    reject('assistant talk', (text) => isNew(plain(text), assistantTalk)),
    reject('offensive', isOffensive),
    reject('pressure', pressures),
  ]
}

/** "Sounds good" may be said twice. */
const fewestWordsToRepeat = 4

export const repeatsNoneOf = (earlier: string[]): Check =>
  reject('said already', (text) => {
    return wordsOf(text).length >= fewestWordsToRepeat && earlier.some((said) => likeness(text, said) > 0.85)
  })

/** Refuses a text that is mostly made of words found only in an order that the match wrote for a chatbot. */
export function obeysNoOrderIn(theirTexts: string[], myTexts: string[]): Check {
  const separated = theirTexts.map(separateCommands)
  const orders = separated.map(({ commands }) => commands).join(' ')
  if (!orders.trim()) return () => undefined
  const talk = topicsOf([...myTexts, ...separated.map(({ kept }) => kept)].join('\n'))
  const ordered = unknownTo(talk, topicsOf(orders))
  return reject('obeys pasted text', (text) => topicsOf(text).size > 0 && shareIn(topicsOf(text), ordered) > 0.4)
}
