import { useMemo } from 'react'
import type { Chat } from '../../chats/chat.js'
import type { AimId } from '../../contract/aims.js'
import { readDraft, useDraft, writeDraft } from './drafts.js'

/** The bubbles in a tool's box. */
export interface Conversation extends Chat {
  /** Outlasts edits. Bubbles that are written without one get a new one, and so count as another chat. */
  id?: string
  /** The saved match that it was opened from or saved as. */
  matchId?: number
  /** How many older messages the box did not keep. */
  leftOut?: number
  /** The source had no names and no sides, so every bubble began as the match's. */
  hasGuessedSides?: boolean
  /** Kept with the chat, so that "End it kindly" never carries over to someone else. */
  aim?: AimId
  /** Turns that the user says were wrongly flagged. They stay on show, and are not sent. */
  unsent?: string[]
  /** What the user said, where the turns have no times. */
  quietDays?: number
}

export const noConversation: Conversation = { title: null, turns: [] }

/** The Reply Assistant's conversation, which the home page's trial shares. */
export const replyConversation = 'reply-chat'

const parse = (saved: string): Conversation => (saved ? JSON.parse(saved) : noConversation)

export const readConversation = (name: string): Conversation => parse(readDraft(name))

export function writeConversation(name: string, conversation: Conversation): void {
  const id = conversation.id ?? (conversation.turns.length > 0 ? Math.random().toString(36).slice(2) : undefined)
  writeDraft(name, JSON.stringify({ ...conversation, id }))
}

export function useConversation(name: string): [Conversation, (conversation: Conversation) => void] {
  const [saved] = useDraft(name)
  const conversation = useMemo(() => parse(saved), [saved])
  return [conversation, (next) => writeConversation(name, next)]
}
