import { type QueryKey, useQueryClient } from '@tanstack/react-query'
import { useEffect } from 'react'

let opened: BroadcastChannel | undefined

// One for the whole tab, because a channel never hears its own messages.
function channel(): BroadcastChannel {
  opened ??= new BroadcastChannel('wingnote')
  return opened
}

/** Has this browser's other tabs read a query again. Only the key travels, never the data. */
export function tellOtherTabs(changed: QueryKey): void {
  channel().postMessage(changed)
}

export function useNewsFromOtherTabs(): void {
  const queryClient = useQueryClient()
  useEffect(() => {
    const refetch = ({ data }: MessageEvent<QueryKey>): void => void queryClient.invalidateQueries({ queryKey: data })
    channel().addEventListener('message', refetch)
    return () => channel().removeEventListener('message', refetch)
  }, [queryClient])
}
