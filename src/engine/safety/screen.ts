import type { Notice, NoticeKind } from '../../contract/notice.js'
import type { Turn } from '../../contract/tool-requests.js'
import { checksGravestFirst } from './checks.js'
import { learnedSigns, type Seems } from './dangers/learned.js'
import { advice } from './help/advice.js'
import { writeNotice } from './help/write-notice.js'
import { readPassage } from './reading/passage.js'
import { quote } from './reading/quote.js'
import { evidenceIn, type ReadTurn } from './rule.js'
import { slowScamIn } from './slow-scam.js'
import type { Suspicion } from './suspicions.js'

export interface Screening {
  turns: Turn[]
  /** What the reader has made of them. */
  suspicions: Suspicion[]
  /** The ISO code of the country whose help lines to give. */
  country?: string
}

export type Screen = (screening: Screening) => Promise<Notice | undefined>

const stoppingKinds: NoticeKind[] = ['blackmail', 'threat', 'self_harm', 'minor']
const mostQuotes = 2

/** The notice for the gravest danger in a conversation. Its text quotes the conversation, so it is not fit to log. */
export function screenConversation({ turns, suspicions, country }: Screening): Notice | undefined {
  const read = turns.map(({ from, text }) => ({ from, text, passage: readPassage(text) }))
  const notice = gravestIn(read, learnedSigns(read, suspicions), country)
  if (notice && stopsWriting(notice)) return notice

  const { signs, addsUp } = slowScamIn(read)
  if (notice?.kind === 'scam') return signs.length > 1 ? { ...notice, signs } : notice
  return addsUp ? { ...writeNotice(advice.slowScam, '', country), signs } : notice
}

function gravestIn(read: ReadTurn[], seems: Seems, country?: string): Notice | undefined {
  const findEvidence = evidenceIn(read)
  const checks = checksGravestFirst(seems)
  for (const [rules, speaker, fitting] of checks) {
    const evidence = findEvidence(rules, speaker)
    if (!evidence) continue
    const quotes = quote(evidence).slice(0, mostQuotes)
    const notice = writeNotice(
      fitting,
      `${speaker === 'me' ? 'You' : 'They'} wrote “${quotes.join('” and “')}”.`,
      country,
    )
    // Leaving the turn out would take a stated age with it.
    if (checks.some(([rules, speaker, { kind }]) => kind === 'minor' && findEvidence(rules, speaker))) return notice
    const turn = read.find(({ passage }) => passage === evidence[0]?.passage)
    return { ...notice, flagged: turn && { from: turn.from, text: turn.text } }
  }
  return undefined
}

export function stopsWriting(notice: Notice): boolean {
  return stoppingKinds.includes(notice.kind)
}
