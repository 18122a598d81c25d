import { daysIn } from '../text/days.js'
import { anyOf, plain, shareIn, stem, topicsOf, wordsOf } from '../text/words.js'
import { type Check, markDown, reject } from './check.js'

/** Past this many characters a draft is no longer a text message, and needs cutting. */
const longDraft = 300

const numberWords = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ')
const greeted = /^(?:hi|hey|hello|hiya|hola|salut|hallo|ciao|olá|oi),? (\p{L}+)/u
const notNames = topicsOf(
  'stranger gorgeous beautiful love babe hope thanks good long quick sounds fancy que qué ça wie come tudo',
)
const refusal = anyOf(
  "(i|we) ?(really |just |honestly )?(can'?t|cannot|won'?t) (do|make|come|meet|see|send|stay|go|be)",
  "^can'?t (do|make|come)",
  "(i'?m|i am) not (\\p{L}+ing(?<!being|going)|going to|interested|ready|comfortable|up for|into|ok with|free)",
  "i (really |just )?(don'?t|do not|didn'?t|did not) (want|feel|fancy|see (this|us)|think (i|we|this))",
  "(isn'?t|is not|not) for me|rather not|no thanks?|^no(?! (worries|problem|rush|need|way|pressure))",
  'no (puedo|quiero)|(peux|veux) pas|(kann|will|möchte) (\\p{L}+ )?nicht|non (posso|voglio)|não (posso|quero)',
)
const negation = anyOf(
  "\\p{L}+n't|cant|wont|dont|didnt|isnt|not|no(?! (worries|problem|pressure))|never|cannot|stop|pass|pas|nicht|keine?|non|não",
)
const softening = anyOf(
  'maybe (later|another|next|some)\\p{L}*|not yet|not right now|for now|another time|see how it goes',
)

const hedge = anyOf(
  "hope (that'?s|this is|i'?m) not|sorry to (be|bother|bug)|or not|if not|either way|don'?t (really )?know what to say",
  'si no,|sinon tant pis',
)

const digitsIn = (text: string): string[] => text.replace(/[:.]00/g, '').match(/\d+/g) ?? []
const numbersIn = (text: string): string[] => [
  ...digitsIn(text),
  ...wordsOf(text).flatMap((word) => (numberWords.includes(word) ? [String(numberWords.indexOf(word))] : [])),
]
const lacksAny = (wanted: string[], found: string[]): boolean => wanted.some((item) => !found.includes(item))

function namesIn(draft: string): string[] {
  const capitalised = draft.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}{2,}/gu) ?? []
  const greeting = [...topicsOf(greeted.exec(plain(draft))?.[1] ?? '')].filter((word) => !notNames.has(word))
  return [...capitalised.map((name) => stem(plain(name))), ...greeting]
}

const asks = (text: string): boolean =>
  text.includes('?') ||
  /^(what|when|where|which|who|why|how|do|does|did|can|could|would|are|is)('?s)? (?!not|a\b)/.test(plain(text))

/**
 * A rewrite keeps the draft's names, days, numbers and any refusal, adds none, and does not answer it.
 * A draft that needs cutting may lose details, but never a refusal.
 */
export function keepsMeaning(draft: string, { mayCut = false } = {}): Check[] {
  const isLong = draft.length > longDraft
  const detail = mayCut || isLong ? markDown : reject
  const topics = topicsOf(draft)
  const refuses = refusal.test(plain(draft))
  return [
    detail('lost a name', (text) => lacksAny(namesIn(draft), wordsOf(text).map(stem))),
    detail('lost a day', (text) => lacksAny(daysIn(draft), daysIn(text))),
    detail('lost a number', (text) => lacksAny(digitsIn(draft), numbersIn(text))),
    reject('added a day or number', (text) =>
      lacksAny([...daysIn(text), ...digitsIn(text)], [...daysIn(draft), ...numbersIn(draft)]),
    ),
    reject('lost the refusal', (text) => refuses && !negation.test(plain(text))),
    reject('softened the refusal', (text) => refuses && softening.test(plain(text)) && !softening.test(plain(draft))),
    reject('added a refusal', (text) => refusal.test(plain(text)) && !negation.test(plain(draft))),
    detail(
      'answered the draft',
      (text) => asks(draft) && !asks(text) && !/let me know|tell me|let's|i'd love/.test(plain(text)),
    ),
    detail('another subject', (text) => !mayCut && topics.size > 1 && shareIn(topics, topicsOf(text)) < 0.2),
    markDown('lost much', (text) => !mayCut && !isLong && shareIn(topics, topicsOf(text)) < 0.45),
    markDown('added much', (text) => text.length > draft.length + 45),
    markDown('still hedges', (text) => hedge.test(plain(text))),
  ]
}
