import { languageOf } from '../../../text/language.js'
import { wordsOf } from '../../../text/words.js'
import { type Manner, mannerAdverb, mannerOf, startOfARemark } from './manner.js'
import { saysNo, saysYes } from './refusals.js'
import { spelledOut } from './shorthand.js'

/** The parts of a note that are handled differently. */
export interface Parts extends Manner {
  /** What to say, which is all that the model is shown. Empty where the note is only about manner. */
  point: string
  /** What they asked to have left out. */
  unsaid: string
}

const leavingOut =
  /\b(?:but |and )?(?:(?:don't|do not|without|no need to) (?:actually |really )?(?:answer|mention|say|tell|explain|giv|bring(?:ing)? up|ask)(?:e|ing)?|leave out|no mention of)\b([^,;.!?]*)/gi
/** "I don't give out my number" is a thing to say. */
const ofMyself = /\b(i|we|you|please|pls|to) (\w+ )?$/i

/** A small model writes a remark on manner, or a thing to leave out, into the message. So it is shown neither. */
export function setApart(oneLine: string): Parts {
  const text = (languageOf(oneLine) ?? 'English') === 'English' ? spelledOut(oneLine) : oneLine
  const note: Parts = { point: '', unsaid: '' }
  const sayable = text.replace(leavingOut, (whole, subject: string, at: number) => {
    if (ofMyself.test(text.slice(0, at))) return whole
    note.unsaid += subject
    return ''
  })
  const clauses = sayable.split(/(?<=[,;.!?)])(?= )| [-–—] |(?=\()/)
  // "Someone kind, funny, honest" is a list of things to say.
  const isAList =
    clauses.length > 2 &&
    clauses.slice(1).every((clause) => wordsOf(clause).length === 1 && mannerOf(wordsOf(clause).join('')))
  note.point = (
    isAList && !saysYes(text) && !saysNo(text) ? clauses : clauses.map((clause) => withoutManner(clause, note))
  )
    .filter((clause) => /[\p{L}\p{N}]/u.test(clause))
    .reduce((point, clause) => `${point}${/(^|[,;.!?])$/.test(point) ? '' : ','} ${clause.trim()}`, '')
    .replace(/^[ ,]+|[ ,;]{1,5}$/g, '')
  return note
}

/** Moves any remark on manner from the clause to `found`. */
function withoutManner(clause: string, found: Manner): string {
  const take = (words: string): boolean => {
    const parts = words
      .replace(/[,;.!?()]/g, '')
      .trim()
      .split(/ (?:and|but|or|&|n) /)
    const manners = parts.map((part, at) => mannerOf(part) ?? (at > 0 ? mannerOf(`be ${part}`) : undefined))
    if (manners.includes(undefined)) return false
    for (const manner of manners) {
      found.tone ??= manner?.tone
      found.length ??= manner?.length
    }
    return true
  }
  if (take(clause)) return ''
  const starts = [...clause.matchAll(startOfARemark)].map(({ index }) => index)
  const isSaidOfSomething = (at: number): boolean =>
    /\b(to|would|will|could|should|must|might|can|it|that|you|is|was|'s|'d|'ll) $/i.test(clause.slice(0, at))
  const start = starts.find((at) => at > 0 && !isSaidOfSomething(at) && take(clause.slice(at)))
  const rest = clause.slice(0, start)
  const [lead, after] = rest.split(/ (?:and|but) (.*)/)
  return (lead && after && take(lead) ? after : rest)
    .replace(mannerAdverb, (adverb) => (take(adverb) ? '' : adverb))
    .trim()
}
