import type Stripe from 'stripe'
import type { PaidTier } from '../../contract/plans.js'
import { invoicePage } from './invoices.js'
import { priceIdOf } from './prices.js'
import type { StripeSubscription } from './read-subscriptions.js'

/** Returns the page to pay on, if the saved card did not settle it. */
export async function upgrade(
  stripe: Stripe,
  { id, itemId }: StripeSubscription,
  tier: PaidTier,
): Promise<string | undefined> {
  const { pending_update, latest_invoice } = await stripe.subscriptions.update(id, {
    // Without the item's id, Stripe would add a second item and bill both.
    items: [{ id: itemId, price: await priceIdOf(stripe, tier) }],
    proration_behavior: 'always_invoice',
    // By default the new price would apply even if the card were declined.
    payment_behavior: 'pending_if_incomplete',
    expand: ['latest_invoice'],
  })
  return pending_update ? invoicePage(stripe, latest_invoice) : undefined
}

export async function cancelAtPeriodEnd(stripe: Stripe, subscription: string): Promise<void> {
  await stripe.subscriptions.update(subscription, { cancel_at_period_end: true })
}

export async function undoCancellation(stripe: Stripe, { id, cancellation }: StripeSubscription): Promise<void> {
  await stripe.subscriptions.update(
    id,
    cancellation?.field === 'cancel_at' ? { cancel_at: '' } : { cancel_at_period_end: false },
  )
}

export async function cancelNow(stripe: Stripe, subscription: string): Promise<void> {
  await stripe.subscriptions.cancel(subscription)
}
