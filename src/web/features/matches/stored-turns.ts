import { latestWithin } from '../../../chats/as-request.js'
import type { ChatTurn } from '../../../chats/chat.js'
import { limits } from '../../../contract/limits.js'
import type { MatchTurn } from '../../../contract/matches.js'

/** The rest of the request is for the name. */
const mostBytes = limits.requestBytes - 1024

/** As much of the end of a chat as a match holds. The authors' names are not saved. */
export function toStored(turns: ChatTurn[]): MatchTurn[] {
  const stored = turns.slice(-limits.matchTurns).map(({ from, text, at, suggested }) => ({
    from: from ?? 'them',
    text: text.slice(0, limits.fieldCharacters),
    at: at ?? undefined,
    suggested,
  }))
  return latestWithin(stored, mostBytes)
}

export const fromStored = (turns: MatchTurn[]): ChatTurn[] =>
  turns.map(({ from, text, at, suggested }) => ({
    author: null,
    from,
    text,
    at: at ?? null,
    suggested: suggested ?? undefined,
  }))
