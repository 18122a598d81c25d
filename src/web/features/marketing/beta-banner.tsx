import type { ReactNode } from 'react'
import { useSiteSettings } from '../../client/site-settings.js'
import { washes } from '../../ui/washes.js'

export function BetaBanner(): ReactNode {
  if (useSiteSettings().planMode !== 'beta') return null
  return (
    <p className={`px-3 py-2 text-center text-sm text-balance ${washes.green}`}>
      <strong>Free beta:</strong> all features, unlimited messages, no cost
    </p>
  )
}
