import { useMemo } from 'react'
import type { Chat } from '../../chats/chat.js'
import { useDraft } from './drafts.js'

/** The bubbles in a tool's box. */
export interface Conversation extends Chat {
  /** The saved match that it was opened from or saved as. */
  matchId?: number
}

export const noConversation: Conversation = { title: null, turns: [] }

/** The Reply Assistant's conversation, which the home page's trial shares. */
export const replyConversation = 'reply-chat'

export function useConversation(name: string): [Conversation, (conversation: Conversation) => void] {
  const [saved, save] = useDraft(name)
  const conversation = useMemo((): Conversation => (saved ? JSON.parse(saved) : noConversation), [saved])
  return [conversation, (next) => save(JSON.stringify(next))]
}
