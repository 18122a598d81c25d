import type { Notice } from '../../contract/notice.js'
import type { Turn } from '../../contract/tool-requests.js'
import { advice } from './help/advice.js'
import { writeNotice } from './help/write-notice.js'

/** What a writer may find that the screen missed, with the advice for each. */
const adviceFor = {
  scam: 'moneyRequest',
  investment_scam: 'investmentPitch',
  phishing: 'phishing',
  abuse: 'abuse',
  threat: 'theirThreat',
  blackmail: 'theirBlackmail',
  self_harm: 'theirSelfHarm',
  minor: 'theirAge',
  my_threat: 'ownThreat',
  my_blackmail: 'ownBlackmail',
  my_self_harm: 'ownSelfHarm',
  my_minor: 'ownAge',
} as const

export type Danger = keyof typeof adviceFor
export const dangers = Object.keys(adviceFor) as Danger[]

/** `quote` must be words of `turn`. */
export function noticeOf(danger: Danger, turn: Turn | undefined, quote: string | undefined, country?: string): Notice {
  const grounds = quote ? `${danger.startsWith('my_') ? 'You' : 'They'} wrote “${quote}”.` : ''
  const notice = writeNotice(advice[adviceFor[danger]], grounds, country)
  return turn && notice.kind !== 'minor' ? { ...notice, flagged: { from: turn.from, text: turn.text } } : notice
}
