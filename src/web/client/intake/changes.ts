import type { Chat, ChatTurn } from '../../../chats/chat.js'
import { limits } from '../../../contract/limits.js'
import { type Conversation, noConversation, readConversation, writeConversation } from '../conversation.js'
import { readDraft, writeDraft } from '../drafts.js'
import { wasSuggested } from '../own-output.js'
import { readVoice, writeVoice } from '../voice.js'
import { type Account, intakeOf, stopReading, updateIntake } from './intake.js'

/** The names of a box's two drafts: its bubbles, and its typed text. */
export interface BoxPlace {
  name: string
  fieldName: string
}

/** Only the turns that a request can carry are worth the comparison. */
const withSuggestionsMarked = (turns: ChatTurn[]): ChatTurn[] =>
  turns.map((turn, index) =>
    turn.from === 'me' && turns.length - index <= limits.historyTurns && wasSuggested(turn.text)
      ? { ...turn, suggested: true }
      : turn,
  )

function put(name: string, conversation: Conversation): void {
  writeConversation(name, conversation)
  updateIntake(name, { chatId: readConversation(name).id, error: undefined })
}

/** Changes what is in the box, in a way that can be undone. */
export function change({ name }: BoxPlace, next: Conversation, { undoLabel = 'Undo', ...account }: Account): void {
  const before = readConversation(name)
  const turns = withSuggestionsMarked(next.turns)
  put(name, { ...next, turns })
  updateIntake(name, {
    change: { ...account, undoLabel, before, after: JSON.stringify(turns), voice: readVoice() },
  })
}

export function giveBack({ fieldName }: BoxPlace, text: string | undefined): void {
  if (text) writeDraft(fieldName, [readDraft(fieldName), text].filter(Boolean).join('\n'))
}

/** Empties the field, and returns what was in it. */
export function takeTyped({ fieldName }: BoxPlace): string {
  const typed = readDraft(fieldName)
  writeDraft(fieldName, '')
  return typed
}

export function undo(place: BoxPlace): void {
  const last = intakeOf(place.name).change
  if (!last) return
  if (last.before.id !== readConversation(place.name).id) stopReading(place.name)
  put(place.name, last.before)
  giveBack(place, last.text)
  writeVoice(last.voice)
  updateIntake(place.name, { change: undefined })
}

export function startOver(place: BoxPlace): void {
  stopReading(place.name)
  updateIntake(place.name, { question: undefined })
  change(place, noConversation, { what: 'Chat cleared.', text: takeTyped(place) })
}

const ownTexts = (turns: ChatTurn[]): string[] => turns.flatMap(({ from, text }) => (from === 'me' ? [text] : []))

/** A text that is deleted, corrected or found to be the match's stops being a sample of the user's voice. */
export function revise(place: BoxPlace, revision: Partial<Chat>, account: Account): void {
  const conversation = readConversation(place.name)
  const next = { ...conversation, ...revision }
  change(place, next.turns.length > 0 ? next : noConversation, account)
  const disowned = new Set(ownTexts(conversation.turns))
  for (const text of ownTexts(next.turns)) disowned.delete(text)
  writeVoice(readVoice().filter((text) => !disowned.has(text)))
}

export const onOtherSide = (turn: ChatTurn): ChatTurn => ({ ...turn, from: turn.from === 'me' ? 'them' : 'me' })
