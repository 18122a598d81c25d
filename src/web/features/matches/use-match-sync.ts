import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useState } from 'react'
import { replyConversation, useConversation, writeConversation } from '../../client/conversation.js'
import { refreshMatches, useMatches } from '../../client/matches.js'
import { toast } from '../../ui/toast.js'
import { syncMatches } from './sync-matches.js'

export interface MatchSync {
  isBusy: boolean
  failure: Error | undefined
  retry(): void
}

/** While it is on the screen, keeps the Reply Assistant's conversation and its saved match the same. */
export function useMatchSync(): MatchSync {
  const [conversation] = useConversation(replyConversation)
  const { data: matches, dataUpdatedAt } = useMatches()
  const queryClient = useQueryClient()
  const [running, setRunning] = useState(0)
  const [failure, setFailure] = useState<Error>()

  async function sync(): Promise<void> {
    setRunning((count) => count + 1)
    const synced = await syncMatches(matches && new Map(matches.map(({ id, version }) => [id, version])))
    setRunning((count) => count - 1)
    setFailure(synced.failure)
    if (synced.isForgotten) toast({ title: 'Match forgotten', text: 'It was forgotten in another tab or device.' })
    if (synced.hasNews) void refreshMatches(queryClient)
  }

  const onChange = useEffectEvent(sync)
  // biome-ignore lint/correctness/useExhaustiveDependencies: either side has changed, or the server is back
  useEffect(() => void onChange(), [conversation, dataUpdatedAt])

  const name = matches?.find(({ id }) => id === conversation.matchId)?.name
  useEffect(() => {
    if (name && name !== conversation.title) writeConversation(replyConversation, { ...conversation, title: name })
  }, [name, conversation])

  return { isBusy: running > 0, failure, retry: sync }
}
