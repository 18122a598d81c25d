import { anyOf, plain } from '../../../text/words.js'
import { daysIn } from './days.js'

const negation = anyOf(
  "\\p{L}+n't|cant|wont|dont|cannot|not|no|nah|nope|never|unable|cancel\\p{L}*|busy|away|except|pass|instead of|rather than|other than|(is|'s|are) (out|off|tricky|tough|bad)|too (early|late|soon|far)",
  'pas|nicht|keine?|nein|non|não',
)
const meansNoHarm =
  /can'?t wait|why not|why don'?t|no (worries|problem|pressure|rush|probs?|stress)|not a problem|wouldn'?t miss|don'?t (mind|worry)|if not|or not|right away/g

const meant = (text: string): string => plain(text).replace(meansNoHarm, '')

export const negates = (text: string): boolean => negation.test(meant(text))

const aYes = /^(say |tell (him|her|them) )?(yes|yeah|yep|sure|ok(ay)?|accept|agree)\b/
const aNo =
  /^(say |tell (him|her|them) )?(no(?! (worries|problem|pressure|rush|probs?|stress|idea|way))|nah|nope)\b|\b(decline|(turn|let) (him|her|them|it) down)\b/

export const saysYes = (note: string): boolean => aYes.test(plain(note))
export const saysNo = (note: string): boolean => aNo.test(plain(note))

const sameDays = {
  mon: 'lun seg',
  tue: 'mar die ter',
  wed: 'mié mer mit qua',
  thu: 'jue jeu gio don qui',
  fri: 'vie ven fre sex',
  sat: 'sáb sam sab',
  sun: 'dom dim son',
}

/** A day by its English name, so that a note and its message may differ in language. */
const inEnglish = (day: string): string => Object.entries(sameDays).find(([, names]) => names.includes(day))?.[0] ?? day

export interface Days {
  offered: string[]
  refused: string[]
}

const clauseEnd = /[,;!?]|\.(?!\d)| (?:but|so|pero|mais|aber|ma|mas|how about|what about) /
const pointsAhead = /(^| )(not|except|instead of|rather than|can'?t( do| make)?)( on| this)?$/
const movesIt =
  /\b(move|change|swap|reschedule|push)( from)?$|\bwork(ing)?( on| late| late on)?$(?<!(does|would|will|could|that) work)/

/** Which days the text puts forward and which it rules out: "can't do fri or sat, sunday?" */
export function daysOf(text: string): Days {
  const days: Days = { offered: [], refused: [] }
  // A bare no at the start answers them, and is not about a day that follows it.
  const clauses = meant(text)
    .replace(/^(say )?(no|nah|nope) (?!to |\p{L}+day)/u, '')
    .split(clauseEnd)
  for (const clause of clauses) {
    const named: string[] = []
    const between = ['']
    for (const word of clause.split(' ')) {
      const found = daysIn(word).map(inEnglish)
      named.push(...found)
      between.push(...found.map(() => ''))
      if (found.length === 0) between.push(`${between.pop()} ${word}`.trim())
      else if (word.endsWith("'s")) between.push(`${between.pop()}is`)
    }
    const isJoined = (at: number): boolean =>
      at > 0 && at < named.length && /^(or|and|nor|)$/.test(between[at] ?? '') && between[at] !== ''
    const isRefusedBefore = (at: number): boolean => {
      const before = between[at] ?? ''
      if (isJoined(at)) return isRefusedBefore(at - 1)
      return at === 0 ? negation.test(before) || movesIt.test(before) : pointsAhead.test(before)
    }
    const isRefusedAfter = (at: number): boolean => {
      if (isJoined(at + 1)) return isRefusedAfter(at + 1)
      const after = (between[at + 1] ?? '').split(/\b(?:and|if|as|because)\b/)[0] ?? ''
      return negation.test(after) && !(at + 1 < named.length && pointsAhead.test(after))
    }
    for (const [at, day] of named.entries())
      days[isRefusedBefore(at) || isRefusedAfter(at) ? 'refused' : 'offered'].push(day)
  }
  return days
}
