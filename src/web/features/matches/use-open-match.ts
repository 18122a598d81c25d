import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useSearchParams } from 'react-router'
import { isGone, refreshMatches } from '../../client/matches.js'
import type { Box } from '../../ui/chat-box/use-chat-box.js'
import { toastError } from '../../ui/toast.js'
import { type Opening, openMatch } from './open-match.js'

/** Opens the match that the address names, as in `/app?match=7`, and returns how to open another. */
export function useOpenMatch(box: Box, onOpening: () => void): (opening: Opening) => Promise<void> {
  const [search, setSearch] = useSearchParams()
  const queryClient = useQueryClient()
  const shown = useRef<Box>(undefined)
  useEffect(() => {
    shown.current = box
    return () => {
      shown.current = undefined
    }
  })

  async function open(opening: Opening): Promise<void> {
    onOpening()
    try {
      await openMatch(opening, () => shown.current)
      document.getElementById(`${box.name}-box`)?.scrollIntoView({ block: 'nearest' })
    } catch (error) {
      const text = isGone(error) ? 'It is not among your saved matches.' : (error as Error).message
      toastError({ title: 'Match not opened', text })
      if (isGone(error)) void refreshMatches(queryClient)
    }
  }

  const asked = search.get('match')
  const follow = useEffectEvent((id: number) => {
    setSearch({}, { replace: true, preventScrollReset: true })
    if (Number.isInteger(id)) void open({ id })
  })
  useEffect(() => {
    if (asked) follow(Number(asked))
  }, [asked])

  return open
}
