import type { ReactNode } from 'react'
import { MatchList } from './match-list.js'
import { SyncFailure } from './sync-failure.js'
import { useMatchSync } from './use-match-sync.js'

export function MatchesCard(): ReactNode {
  const sync = useMatchSync()
  return (
    <section aria-labelledby="matches-title" className="card p-5 sm:p-6">
      <h2 id="matches-title" className="mb-4 text-xl sm:text-2xl">
        Matches
      </h2>
      <SyncFailure sync={sync} className="mb-4" />
      <MatchList />
    </section>
  )
}
