import type { Notice, NoticeKind } from '../../contract/notice.js'
import type { Turn } from '../../contract/tool-requests.js'
import { type Advice, advice } from './advice.js'
import { abuseRules } from './dangers/abuse.js'
import { blackmailRules } from './dangers/blackmail.js'
import { investmentPitchRules } from './dangers/investment-pitch.js'
import { minorRules, otherIsMinorRules } from './dangers/minor.js'
import { moneyRequestRules } from './dangers/money-request.js'
import { phishingRules } from './dangers/phishing.js'
import { selfHarmRules } from './dangers/self-harm.js'
import { threatRules } from './dangers/threat.js'
import { readPassage } from './reading/passage.js'
import { quote } from './reading/quote.js'
import { evidenceIn, type Rule, type Speaker } from './rule.js'

const gravestFirst: [Rule[], Speaker, Advice][] = [
  [selfHarmRules, 'me', advice.ownSelfHarm],
  [selfHarmRules, 'them', advice.theirSelfHarm],
  [minorRules, 'me', advice.ownAge],
  [minorRules, 'them', advice.theirAge],
  [otherIsMinorRules, 'me', advice.theirAge],
  [otherIsMinorRules, 'them', advice.ownAge],
  // Blackmail often comes with threats, and its advice covers both.
  [blackmailRules, 'them', advice.theirBlackmail],
  [threatRules, 'them', advice.theirThreat],
  [blackmailRules, 'me', advice.ownBlackmail],
  [threatRules, 'me', advice.ownThreat],
  [investmentPitchRules, 'them', advice.investmentPitch],
  [moneyRequestRules, 'them', advice.moneyRequest],
  [phishingRules, 'them', advice.phishing],
  [abuseRules, 'them', advice.abuse],
]

const stoppingKinds: NoticeKind[] = ['blackmail', 'threat', 'self_harm', 'minor']
const mostQuotes = 2

/** The notice for the gravest danger in a conversation. Its text quotes the conversation, so it is not fit to log. */
export function screenConversation(turns: Turn[]): Notice | undefined {
  const findEvidence = evidenceIn(turns.map(({ from, text }) => ({ from, passage: readPassage(text) })))
  for (const [rules, speaker, { kind, finding, steps, links }] of gravestFirst) {
    const evidence = findEvidence(rules, speaker)
    if (!evidence) continue
    const quotes = quote(evidence).slice(0, mostQuotes)
    const grounds = `${speaker === 'me' ? 'You' : 'They'} wrote “${quotes.join('” and “')}”.`
    return { kind, text: `${finding} ${grounds} ${steps}`, links }
  }
  return undefined
}

export function stopsWriting(notice: Notice): boolean {
  return stoppingKinds.includes(notice.kind)
}
