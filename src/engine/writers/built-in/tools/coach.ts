import type { CoachTag } from '../../../../contract/tags.js'
import { entryOf } from '../../../playbook/playbook.js'
import type { CoachTask } from '../../../tools/coach.js'
import type { Handler } from '../handler.js'
import { retyper } from '../lines/retype.js'
import { afterCuts, cutsIn, rewording } from '../phrasing/draft-rewrites.js'
import { phrase } from '../phrasing/phrase.js'
import { chatLanguage } from '../reading/chat-language.js'
import { judgeDraft } from '../reading/judge-draft.js'

/** The score where the verdict is only just the likeliest, and where it is sure. */
const scores = { send: [7, 9], fix: [7, 5], dont: [5, 1] } as const

export const coach: Handler<CoachTask> = async (task) => {
  const { chat, request } = task
  const draft = request.message
  const { verdict, chance, entry, reading: read } = await judgeDraft(draft, chat)
  const cuts = verdict === 'send' ? [] : cutsIn(draft, read)
  const [doubtful, sure] = scores[verdict]
  const reading = {
    verdict,
    cuts: cuts.map(({ start, end }) => draft.slice(start, end)),
    score: doubtful + (sure - doubtful) * chance,
    tags: entry.one('tags').split(', ') as CoachTag[],
    sound: entry.one('sound'),
    clarity: entry.one('clarity'),
    feeling: entry.one('feeling'),
    improvements: entry.all('advice'),
  }
  if (verdict === 'send') return { reading, texts: [draft] }

  // Their own words are best, if what is left of them would pass.
  const left = afterCuts(draft, cuts)
  if (left && (await judgeDraft(left, chat)).verdict === 'send') return { reading, texts: [left] }
  const language = chatLanguage(draft, chat)
  const inEnglish = entry.one('instead')
  const instead =
    language === 'English' || language === 'other'
      ? inEnglish
      : inEnglish && entryOf('languages', `${language} nudge`).one('line')
  if (instead) return { reading, texts: [retyper(task, 'grave', draft)(instead, 0)], source: 'playbook' }
  const wording = rewording(task, draft, cuts, 1)
  return { reading, texts: [left ?? draft], phrase: (phrasing) => phrase(wording, phrasing) }
}
