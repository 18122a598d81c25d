import { readConversation } from '../../client/conversation.js'
import { type BoxPlace, change, takeTyped } from '../../client/intake/changes.js'
import { resetIntake } from '../../client/intake/intake.js'
import { addToChat } from '../../client/intake/settle.js'
import { readMatch } from '../../client/matches.js'
import { readCopy, rebased, writeCopy } from './match-copies.js'
import { inTurn } from './sync-matches.js'

export interface Opening {
  id: number
  /** The chat in the box is more of this match's, and is added to it. */
  isContinued?: boolean
}

/** Puts a saved match in the box. `placeNow` gives nothing once the box has left the screen. */
export function openMatch({ id, isContinued }: Opening, placeNow: () => BoxPlace | undefined): Promise<void> {
  const asked = placeNow()
  const chatId = asked && readConversation(asked.name).id
  return inTurn(async () => {
    const match = await readMatch(id)
    const place = placeNow()
    if (!place) return
    const current = readConversation(place.name)
    if (current.matchId === id || (isContinued && current.id !== chatId)) return

    const copy = rebased(readCopy(id), match)
    const opened = { title: match.name, turns: copy.turns, matchId: id }
    writeCopy(id, copy)
    // A screenshot that is still being read, like any typed text, belongs to the chat that is leaving.
    resetIntake(place.name)
    if (isContinued) {
      change(place, { ...current, ...opened }, { what: `Opened ${match.name}.` })
      addToChat(place, current)
    } else change(place, opened, { what: `Opened ${match.name}.`, text: takeTyped(place) })
  })
}
