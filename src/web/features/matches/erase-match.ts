import type { ChatTurn } from '../../../chats/chat.js'
import { readConversation, replyConversation } from '../../client/conversation.js'
import { dropDeviceCopy } from '../../client/draft-storage.js'
import { clearDrafts } from '../../client/drafts.js'
import { intakeOf, resetIntake, updateIntake } from '../../client/intake/intake.js'
import { forgetSuggested } from '../../client/own-output.js'
import { readVoice, writeVoice } from '../../client/voice.js'
import { readCopy, writeCopy } from './match-copies.js'

/** For a match that has left the box, and must not come back as it was then. */
export function dropUndoTo(id: number): void {
  if (intakeOf(replyConversation).change?.before.matchId === id) updateIntake(replyConversation, { change: undefined })
}

/** Removes what this tab and the device hold of a match, and of the replies written for it. */
export function eraseMatch(id: number, turns: ChatTurn[] = readCopy(id)?.turns ?? []): void {
  dropDeviceCopy()
  if (readConversation(replyConversation).matchId === id) {
    for (const prefix of ['reply-', 'result /api/generate-replies']) clearDrafts(prefix)
    resetIntake(replyConversation)
  }
  const texts = new Set(turns.map(({ text }) => text))
  writeVoice(readVoice().filter((sample) => !texts.has(sample)))
  dropUndoTo(id)
  forgetSuggested()
  writeCopy(id, undefined)
}
