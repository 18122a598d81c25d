import type { Match } from '../../../contract/matches.js'
import { ApiError } from '../../client/api-error.js'
import { readConversation, replyConversation, writeConversation } from '../../client/conversation.js'
import { changeMatch, isGone, readMatch } from '../../client/matches.js'
import { dropUndoTo, eraseMatch } from './erase-match.js'
import { baseOf, copiedIds, hasChanges, readCopy, rebased, writeCopy } from './match-copies.js'
import { toStored } from './stored-turns.js'

const mostConflicts = 5

let last: Promise<unknown> = Promise.resolve()

/** One exchange with the server at a time, so that an old answer cannot undo a newer one. */
export function inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
  const result = last.then(step)
  last = result.catch(() => {})
  return result
}

// The copy is read again after every wait: the user may have edited it, moved to another chat or logged out.

function takeIn(match: Match): void {
  const copy = readCopy(match.id)
  if (!copy || copy.version === match.version) return
  const next = rebased(copy, match)
  writeCopy(match.id, next)
  const inBox = readConversation(replyConversation)
  if (inBox.matchId === match.id) writeConversation(replyConversation, { ...inBox, turns: next.turns })
  else dropUndoTo(match.id)
}

async function send(id: number, conflicts = 0): Promise<boolean> {
  const copy = readCopy(id)
  if (!copy || !hasChanges(copy)) return false
  const turns = toStored(copy.turns)
  try {
    const { version } = await changeMatch(id, { turns, version: copy.version })
    const now = readCopy(id)
    if (now) writeCopy(id, { ...now, version, base: baseOf(turns) })
  } catch (error) {
    if (!(error instanceof ApiError && error.body.code === 'conflict') || conflicts >= mostConflicts) throw error
    takeIn(await readMatch(id))
    conflicts++
  }
  await send(id, conflicts)
  return true
}

export interface Synced {
  /** The server's matches are not as they were listed. */
  hasNews: boolean
  /** The match that was in the box has been forgotten elsewhere. */
  isForgotten: boolean
  failure?: Error
}

/** Sends every copy's changes to its own match, and takes in those made elsewhere. `versions` are the listed ones. */
export function syncMatches(versions: Map<number, number> | undefined): Promise<Synced> {
  const { matchId } = readConversation(replyConversation)
  // At once, since the chat may have left the box before its turn comes.
  if (matchId !== undefined) writeCopy(matchId, readCopy(matchId))

  return inTurn(async () => {
    const synced: Synced = { hasNews: false, isForgotten: false }
    for (const id of copiedIds()) {
      const isInBox = (): boolean => readConversation(replyConversation).matchId === id
      try {
        const version = readCopy(id)?.version
        const isBehind = version === undefined || (versions && (versions.get(id) ?? Infinity) > version)
        if (isBehind) takeIn(await readMatch(id))
        if (await send(id)) synced.hasNews = true
        if (!isInBox()) writeCopy(id, undefined)
      } catch (error) {
        if (!isGone(error)) synced.failure = error as Error
        else {
          synced.isForgotten ||= isInBox()
          synced.hasNews = true
          eraseMatch(id)
        }
      }
    }
    return synced
  })
}
