import { readConversation, writeConversation } from '../../client/conversation.js'
import { type BoxPlace, change, takeTyped } from '../../client/intake/changes.js'
import { updateIntake } from '../../client/intake/intake.js'
import { saveMatch } from '../../client/matches.js'
import { baseOf, writeCopy } from './match-copies.js'
import { toStored } from './stored-turns.js'

/** Saves what is in the box as a new match. A typed message becomes its newest bubble. */
export async function keepMatch(place: BoxPlace, name: string): Promise<void> {
  const text = takeTyped(place)
  if (text.trim()) {
    const chat = readConversation(place.name)
    const turns = [...chat.turns, { author: null, from: 'them' as const, text: text.trim(), at: null }]
    change(place, { ...chat, turns }, { what: 'Added 1 message.', text })
  }
  const asked = readConversation(place.name)
  const turns = toStored(asked.turns)
  const match = await saveMatch({ name, turns })

  const now = readConversation(place.name)
  if (now.id !== asked.id) return
  writeCopy(match.id, { version: match.version, base: baseOf(turns), turns: now.turns })
  writeConversation(place.name, { ...now, title: match.name, matchId: match.id })
  // Undo would put back a conversation that knows nothing of its match.
  updateIntake(place.name, { change: undefined })
}
