import { optionsPerAnswer } from '../../../../contract/limits.js'
import { entriesOf, entryOf } from '../../../playbook/playbook.js'
import { readEach } from '../../../reader/read.js'
import { likeliest } from '../../../reader/reading.js'
import { separateCommands } from '../../../text/commands.js'
import { countWords, plain, sentencesOf } from '../../../text/words.js'
import type { StartersTask } from '../../../tools/starters.js'
import type { Handler } from '../handler.js'
import { type Candidate, linesInOrder, pickLines } from '../lines/pick-lines.js'
import { retyper } from '../lines/retype.js'
import { followNote } from '../phrasing/follow-note.js'
import { readNote } from '../phrasing/read-note.js'
import { chatLanguage } from '../reading/chat-language.js'
import { detailOf } from '../reading/marked-words.js'

interface Hook {
  title: string
  chance: number
  detail?: string
  /** A longer fragment is more often the thing that they want to be asked about. */
  words: number
}

const leastChance = 0.6
const mostFragments = 16
/** A second line on one hook is worth less than a first on another, and more than one that suits any profile. */
const costs = { nextLine: 3, doubt: 4, word: -0.3, shared: -2, anyProfile: 14 }

/** A profile lists things. A comma parts two of them, unless the sentence is one thought, such as a game's answer. */
function fragmentsOf(profile: string): string[] {
  const sentences = sentencesOf(separateCommands(profile).kept).flatMap((sentence) => sentence.split(/ [|•·/] /))
  const items = sentences.flatMap((sentence) => (/truths/i.test(sentence) ? sentence : sentence.split(/[,;] /)))
  return items.filter((item) => /\p{L}{3}/u.test(item)).slice(0, mostFragments)
}

async function hooksIn(profile: string): Promise<Hook[]> {
  const parts = await readEach(fragmentsOf(profile).map((text) => ({ text })))
  const hooks = parts.map((part) => {
    const [title, chance] = likeliest(part.reading.hook)
    const detail = detailOf(part)
    // A capital that only opens the fragment would be odd in the middle of a line.
    const isCommon = detail && part.text.startsWith(detail) && entriesOf('openers').get(title)?.one('names') !== 'yes'
    return {
      title,
      chance,
      detail: isCommon ? detail.replace(/^\p{Lu}(?!\p{Lu})/u, plain) : detail,
      words: countWords(part.text),
    }
  })
  return hooks
    .filter(({ title, chance }) => chance >= leastChance && title !== 'nothing' && entriesOf('openers').has(title))
    .filter(({ title }, place, all) => all.findIndex((other) => other.title === title) === place)
}

async function openersFor(profile: string, interests: string): Promise<Candidate[]> {
  const [theirs, mine] = [await hooksIn(profile), await hooksIn(interests)]
  const hooked = theirs.flatMap(({ title, chance, detail, words }) => {
    const entry = entryOf('openers', title)
    const isShared = mine.some((own) => own.title === title && plain(own.detail ?? '') === plain(detail ?? ''))
    const lines = [...(isShared ? entry.all('shared') : []), ...entry.all('line')].filter(
      (line) => detail || !line.includes('{}'),
    )
    const cost = (1 - chance) * costs.doubt + Math.min(words, 8) * costs.word + (isShared ? costs.shared : 0)
    return lines.map((line, place) => ({ line, detail, cost: cost + place * costs.nextLine }))
  })
  return [...hooked, ...linesInOrder(entryOf('openers', 'nothing').all('line'), costs.anyProfile)]
}

export const starters: Handler<StartersTask> = async (task, offered) => {
  const { profileContext: profile, interests, intent } = task.request
  const count = optionsPerAnswer
  const note = await readNote(intent)
  const found = chatLanguage(profile)
  // A profile is mostly names and nouns, which can pass for any language.
  const language = found === 'other' ? 'English' : found
  if (note?.point)
    return { reading: {}, ...followNote(task, { note, theirs: profile.slice(0, 200), language, count, offered }) }

  const candidates = task.notice
    ? linesInOrder(entryOf('aims', task.notice.kind === 'scam' ? 'scam' : 'abuse').fields.map(([, line]) => line))
    : language === 'English'
      ? await openersFor(profile, interests ?? '')
      : linesInOrder(entryOf('languages', `${language} opener`).all('line'))
  const lines = pickLines(candidates, { count, offered, said: task.texts.unlike ?? [] })
  return { reading: {}, texts: lines.map(retyper(task, 'plain', '')), source: 'playbook' }
}
