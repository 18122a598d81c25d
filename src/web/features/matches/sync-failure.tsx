import type { ReactNode } from 'react'
import { Callout } from '../../ui/callout.js'
import type { MatchSync } from './use-match-sync.js'

export function SyncFailure({ sync, className }: { sync: MatchSync; className?: string }): ReactNode {
  if (!sync.failure) return null
  return (
    <Callout colour="amber" role="alert" className={className}>
      Your latest changes to a match are only in this tab so far. {sync.failure.message}{' '}
      <button type="button" className="link" onClick={sync.retry}>
        Save now
      </button>
    </Callout>
  )
}
