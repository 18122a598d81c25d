import type { Notice } from '../../../../contract/notice.js'
import type { ToneId } from '../../../../contract/tones.js'
import type { Advice } from '../../../../contract/tool-answers.js'
import type { Turn } from '../../../../contract/tool-requests.js'
import { entriesOf, entryOf } from '../../../playbook/playbook.js'
import type { Language } from '../../../text/language.js'
import type { Goal } from '../../../tools/choose-course.js'
import { sentIn } from '../../../tools/conduct.js'
import type { ChatLanguage } from '../reading/chat-language.js'
import { haveMet } from '../reading/have-met.js'
import type { Understanding } from '../reading/understand.js'
import type { Mood } from '../voice/in-voice.js'
import { answerLines, briefFor, plainScene } from './answer-lines.js'
import { fillBlanks } from './fill-blanks.js'
import { joinLines } from './join-lines.js'
import type { Offered } from './offered.js'
import { linesInOrder, linesInTone, type Picking, pickLines } from './pick-lines.js'
import { retyper } from './retype.js'
import { jokingTones } from './tone-order.js'

/** What the lines have to fit. Every task has these. */
export interface Setting {
  chat: Turn[]
  aboutMe?: string | null
  voice?: string[] | null
  notice?: Notice
  texts: { unlike?: string[] }
}

export interface ReplyOrder {
  understood: Understanding
  language: ChatLanguage
  tone: ToneId
  aim?: Goal
  count: number
  offered: Offered
}

export interface ReplyLines {
  texts: string[]
  source: 'playbook'
  advice?: Advice
}

export const unsure: Advice = {
  move: 'unsure',
  text: 'We had no close match for this, so these may miss. Tell us what you’d like to say, and we will put it into words.',
}

const cautions: Record<string, string> = {
  lift: 'They have offered you a lift. If you have not met yet, it is usual to make your own way there and back.',
  home: 'That would be at one of your homes. If you have not met yet, somewhere public is the usual place to start.',
}

/** After these, an aim follows a word on what they said. Anything else is passed over, or answered by the aim. */
const acknowledged =
  /^(ask-(fact|whether|taste)|good-news|bad-news|grief|disclosure|unwell|worry|compliment|after-date)$/

/** The playbook's reply to their latest message, in the user's voice. */
export async function replyLines(setting: Setting, order: ReplyOrder): Promise<ReplyLines> {
  const { understood, language, tone, aim, count, offered } = order
  const { chat, aboutMe, notice } = setting
  const picking = { count, offered, said: setting.texts.unlike ?? [] }
  const purpose = notice
    ? notice.kind === 'scam'
      ? 'scam'
      : 'abuse'
    : aim === 'askOut' && (await haveMet(chat))
      ? 'askOutAgain'
      : aim
  const isEnglish = language === 'English' || language === 'other'
  const lines = isEnglish ? inEnglish(order, purpose, picking) : inLanguage(language, purpose, understood, picking)

  const mood = notice || (aim && !['askOut', 'nudge'].includes(aim)) || understood.isGrave ? 'grave' : moodOf(tone)
  const retype = retyper(setting, mood, chat.findLast(({ from }) => from === 'them')?.text ?? '')
  const filled = await fillBlanks(lines, aboutMe ?? '', sentIn(chat.filter(({ suggested }) => !suggested)))
  return {
    texts: filled.map(retype),
    source: 'playbook',
    advice: purpose ? undefined : adviceOn(understood),
  }
}

export const moodOf = (tone: ToneId): Mood => (jokingTones.includes(tone) ? 'light' : 'plain')

function inEnglish({ understood, tone }: ReplyOrder, purpose: string | undefined, picking: Picking): string[] {
  if (!purpose) return answerLines(understood, tone, picking)
  const { main } = understood
  const hasALead = purpose.startsWith('askOut') && main.isParticular && acknowledged.test(main.act ?? '')
  const lines = pickLines(linesInTone([entryOf('aims', purpose)], tone), picking)
  return lines.map((line, place) => joinLines([hasALead ? briefFor(main, place) : undefined, line]))
}

/** Other languages have lines for each act and aim, and none for a scene. */
function inLanguage(
  language: Language,
  purpose: string | undefined,
  understood: Understanding,
  picking: Picking,
): string[] {
  const plain = plainScene(understood).title
  const entry = entriesOf('languages').get(`${language} ${purpose ?? understood.main.act ?? plain}`)
  return pickLines(linesInOrder((entry ?? entryOf('languages', `${language} ${plain}`)).all('line')), picking)
}

function adviceOn({ main, stance, caution = '' }: Understanding): Advice | undefined {
  if (cautions[caution]) return { move: 'caution', text: cautions[caution] }
  return stance !== 'open' || main.chance > (main.isParticular ? 0.35 : 0.85) ? undefined : unsure
}
