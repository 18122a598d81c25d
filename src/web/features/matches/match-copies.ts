import type { ChatTurn } from '../../../chats/chat.js'
import { fingerprintOf, mergeEdits } from '../../../chats/merge-edits.js'
import type { Match, MatchTurn } from '../../../contract/matches.js'
import { readConversation, replyConversation } from '../../client/conversation.js'
import { readDraft, writeDraft } from '../../client/drafts.js'
import { fromStored, toStored } from './stored-turns.js'

// The tab has a copy of the match that is in the box, and of any that left it with changes still to send. They are
// kept apart from the conversation, because Undo puts back an old conversation but cannot turn the server back.

export interface MatchCopy {
  /** The version that the server last had, and the fingerprints of its turns. Absent until it has been asked. */
  version?: number
  base: number[]
  /** With this tab's changes. */
  turns: ChatTurn[]
}

const draftName = 'match-copies'

const readCopies = (): Record<number, MatchCopy> => JSON.parse(readDraft(draftName) || '{}')

export const copiedIds = (): number[] => Object.keys(readCopies()).map(Number)

export function writeCopy(id: number, copy: MatchCopy | undefined): void {
  const copies = JSON.stringify({ ...readCopies(), [id]: copy })
  writeDraft(draftName, copies === '{}' ? '' : copies)
}

/** With whatever has been done in the box, if it holds this match. */
export function readCopy(id: number): MatchCopy | undefined {
  const copy = readCopies()[id]
  const { matchId, turns } = readConversation(replyConversation)
  return matchId === id ? { base: [], ...copy, turns } : copy
}

export const baseOf = (stored: MatchTurn[]): number[] => fromStored(stored).map(fingerprintOf)

export const hasChanges = ({ base, turns }: MatchCopy): boolean => baseOf(toStored(turns)).join() !== base.join()

/** The match as the server now has it, with the copy's own changes on top. */
export function rebased(copy: MatchCopy | undefined, match: Match): MatchCopy {
  if (copy?.version === match.version) return copy
  const saved = fromStored(match.turns)
  const turns = copy ? mergeEdits(copy.base, copy.turns, saved) : saved
  // Two tabs may each have deleted what the other kept, and a match is never empty.
  return { version: match.version, base: baseOf(match.turns), turns: turns.length > 0 ? turns : saved }
}
