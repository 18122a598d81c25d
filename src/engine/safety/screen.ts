import type { Notice, NoticeKind } from '../../contract/notice.js'
import type { Turn } from '../../contract/tool-requests.js'
import { advice } from './advice.js'
import { checksGravestFirst } from './checks.js'
import { learnedSigns } from './dangers/learned.js'
import { readPassage } from './reading/passage.js'
import { quote } from './reading/quote.js'
import { evidenceIn, type ReadTurn } from './rule.js'
import { slowScamIn } from './slow-scam.js'

const stoppingKinds: NoticeKind[] = ['blackmail', 'threat', 'self_harm', 'minor']
const mostQuotes = 2

/**
 * The notice for the gravest danger in a conversation. Its text quotes the conversation, so it is not fit to log.
 * `learn` is there to measure the rules without the classifier.
 */
export function screenConversation(turns: Turn[], learn = learnedSigns): Notice | undefined {
  const read = turns.map(({ from, text }) => ({ from, passage: readPassage(text) }))
  const notice = gravestIn(read, learn)
  if (notice && stopsWriting(notice)) return notice

  const { signs, addsUp } = slowScamIn(read)
  if (notice?.kind === 'scam') return signs.length > 1 ? { ...notice, signs } : notice
  if (!addsUp) return notice
  const { kind, finding, steps, links } = advice.slowScam
  return { kind, text: `${finding} ${steps}`, links, signs }
}

function gravestIn(read: ReadTurn[], learn: typeof learnedSigns): Notice | undefined {
  const findEvidence = evidenceIn(read)
  for (const [rules, speaker, { kind, finding, steps, links }] of checksGravestFirst(learn(read))) {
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
