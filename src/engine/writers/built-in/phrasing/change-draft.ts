import { splitAtBlanks } from '../../../../contract/blanks.js'
import { type Check, markDown, reject } from '../../../guards/check.js'
import { plain, topicsOf, unknownTo } from '../../../text/words.js'
import { daysIn } from './days.js'
import { keepsItsDays } from './note-checks.js'
import type { Note } from './read-note.js'
import { negates, saysYes } from './refusals.js'

const removal = /^(?:(?:drop|remove|cut|lose|delete|take out|get rid of|without) |no (?=question|emoji))(.*)/i

/** Beside a draft, "drop the bit about work" takes something out, and is no thing to say. */
export function asAChange(note: Note): Note {
  const [, dropped] = removal.exec(note.point) ?? []
  if (dropped === undefined) return note
  return { ...note, point: '', unsaid: `${note.unsaid} ${dropped.replace(/\b(the )?(bit|part|line) about /i, '')}` }
}

const swap =
  /^(?:(?:make it|change (?:it )?to|say|actually) )?(\p{L}{3,6}day|\d\d?(?:[:.]\d\d)?(?:[ap]m)?)(?: instead)?[.!]?$/iu
const aDay = /\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\[day\]/gi
const aClockTime = /\b\d\d?(?:[:.]\d\d)?(?:[ap]m)?\b|\[time\]/gi

/** The draft with its one day or time replaced, where that is all the note asks. The model would keep both. */
export function withOneSwapped(draft: string, { point, unsaid, tone, length }: Note): string | undefined {
  const [, wanted] = swap.exec(point) ?? []
  if (!wanted || unsaid || tone || length || negates(draft)) return undefined
  const old = /\d/.test(wanted) ? aClockTime : aDay
  if (draft.match(old)?.length !== 1) return undefined
  return draft.replace(old, draft === plain(draft) ? plain(wanted) : wanted.charAt(0).toUpperCase() + wanted.slice(1))
}

export const blanksIn = (text: string): number => splitAtBlanks(text).filter(({ isBlank }) => isBlank).length
const bare = (text: string): string => plain(text).replace(/[.,!]/g, '')

/** A changed draft differs, and keeps whatever the note does not touch. */
export function changesTheDraft(draft: string, { point, unsaid }: Note): Check[] {
  const touched = `${point} ${unsaid}`
  const kept = unknownTo(topicsOf(touched), topicsOf(draft))
  const touchesTheDay = daysIn(touched).length > 0
  const loses = (find: (text: string) => string[], text: string): boolean =>
    find(touched).length === 0 && find(draft).some((item) => !find(text).includes(item))
  const dropsTheQuestion = /question/i.test(unsaid)
  return [
    reject('unchanged', (text) => bare(text) === bare(draft)),
    ...(touchesTheDay ? [] : keepsItsDays(draft)),
    reject('lost a day', (text) => !unsaid && loses(daysIn, text)),
    reject('lost a number', (text) => !unsaid && loses((words) => words.match(/\d+/g) ?? [], text)),
    reject('lost the no', (text) => negates(draft) && !negates(text) && !unsaid && !touchesTheDay && !saysYes(point)),
    reject('fills in a blank', (text) => !touched.trim() && blanksIn(text) !== blanksIn(draft)),
    reject('still asks', (text) => dropsTheQuestion && text.includes('?')),
    markDown('stops asking', (text) => !dropsTheQuestion && draft.includes('?') && !text.includes('?')),
    (text) => ({ reason: 'loses words of the draft', cost: unknownTo(topicsOf(text), kept).size * 0.75 }),
  ]
}
