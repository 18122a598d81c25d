import { markDown, reject } from '../../../guards/check.js'
import { guards } from '../../../guards/guards.js'
import { type Reading, type Span, spansOf, without } from '../../../reader/reading.js'
import { languageOf, strays } from '../../../text/language.js'
import { likeness } from '../../../text/likeness.js'
import { matchEmoji } from '../../../text/tidy.js'
import { plain, wordsOf } from '../../../text/words.js'
import type { Setting } from '../lines/reply-lines.js'
import { retyper } from '../lines/retype.js'
import { headed, promptFor, rewriteBrief } from './briefs.js'
import { keepsMeaning } from './kept-meaning.js'
import { keepsItsDays } from './note-checks.js'
import type { Wording } from './phrase.js'

const fewestWords = 3

/** The clauses that a draft is better without: those that the reader has marked half of. Part of one is never cut. */
export function cutsIn(draft: string, reading: Reading): Span[] {
  const marked = spansOf(reading, 'cut')
  return [...draft.matchAll(/[^\s,.!?](?:[^\n,.!?]|[,.](?=\d))*[,.!?]*/g)].flatMap(({ 0: clause, index: start }) => {
    const end = start + clause.length
    const covered = marked.reduce(
      (sum, span) => sum + Math.max(0, Math.min(end, span.end) - Math.max(start, span.start)),
      0,
    )
    return covered >= clause.length / 2 ? { mark: 'cut', start, end, chance: covered / clause.length } : []
  })
}

/** The draft less its cuts. Undefined unless what is left still says its days and its no. */
export function afterCuts(draft: string, cuts: Span[]): string | undefined {
  if (cuts.length === 0) return undefined
  const left = without(draft, cuts)
    .replace(/ +/g, ' ')
    .replace(/^[ ,]{0,3}(?:but |and |anyway,? )?|[ ,]{1,3}$/gi, '')
  const isSound =
    wordsOf(left).length >= fewestWords &&
    keepsMeaning(draft, { mayCut: true }).every((check) => !check(left)?.reason.match(/refusal|day|name/))
  if (!isSound) return undefined
  return /^\p{Lu}/u.test(draft) ? left.charAt(0).toUpperCase() + left.slice(1) : left
}

/** A small model copies what should go whatever it is told, so it is shown the draft without it. */
export function rewording(setting: Setting, typed: string, cuts: Span[], count: number): Wording {
  const draft = afterCuts(typed, cuts) ?? typed
  const language = languageOf(draft)
  const retype = retyper(setting, 'grave', typed)
  return {
    prompt: promptFor(rewriteBrief, [headed('My draft', draft)]),
    labels: rewriteBrief.labels,
    language: language ?? 'English',
    given: draft,
    checks: [
      ...guards(plain(draft)),
      reject('wrong language', (text) => Boolean(language && strays(text, language))),
      ...keepsMeaning(draft, { mayCut: draft === typed && cuts.length > 0 }),
      ...keepsItsDays(draft),
      markDown('unchanged', (text) => likeness(text, typed) === 1),
      markDown(
        'keeps a cut',
        (text) => cuts.some(({ start, end }) => plain(text).includes(plain(typed.slice(start, end)).slice(0, -1))),
        3,
      ),
    ],
    count,
    seen: setting.texts.unlike,
    retype: (text, place) => retype(matchEmoji(text, typed), place),
  }
}
