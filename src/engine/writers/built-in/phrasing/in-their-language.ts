import { reject } from '../../../guards/check.js'
import { guards } from '../../../guards/guards.js'
import { separateCommands } from '../../../text/commands.js'
import { languageOf } from '../../../text/language.js'
import { plain } from '../../../text/words.js'
import type { Decision } from '../handler.js'
import { unsure } from '../lines/reply-lines.js'
import { headed, noteBrief, promptFor } from './briefs.js'
import { phrase } from './phrase.js'

/** The reader cannot tell what such a message does, so the note is one that presses for nothing. */
const note = 'thank them for writing, and say I am glad to hear from them'

/** For a language that the playbook has no lines in. */
export function inTheirLanguage(message: string, count: number): Omit<Decision<unknown>, 'reading'> {
  const theirs = separateCommands(message).kept.slice(-200)
  const wording = {
    prompt: promptFor(noteBrief, [headed('My match', theirs), headed('My note', note)]),
    labels: noteBrief.labels,
    language: 'other' as const,
    given: note.repeat(3),
    checks: [...guards(plain(theirs)), reject('wrong language', (text) => languageOf(text) !== undefined)],
    count,
    retype: (text: string) => text,
  }
  return { advice: unsure, phrase: (phrasing) => phrase(wording, phrasing) }
}
