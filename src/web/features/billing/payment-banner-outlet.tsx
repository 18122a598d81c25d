import { lazy, type ReactNode, Suspense } from 'react'
import { useSubscription } from '../../client/subscription.js'

// If the banner cannot be fetched, the page carries on without it.
const PaymentBanner = lazy(() => import('./payment-banner.js').catch(() => ({ default: (): ReactNode => null })))

/** On every page, but its code reaches only those with a payment overdue. */
export function PaymentBannerOutlet(): ReactNode {
  if (useSubscription().data?.status !== 'past_due') return null
  return (
    <Suspense>
      <PaymentBanner />
    </Suspense>
  )
}
