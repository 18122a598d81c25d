import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { subscriptions } from '../../db/schema.js'
import type { Delivery } from '../../gateways/payments/events.js'
import type { Core } from '../core.js'
import { syncSubscription } from './sync.js'

/** An event is only a reason to re-read Stripe, so it may come late, twice or out of order. */
export async function receiveEvent(core: Core, delivery: Delivery): Promise<void> {
  if (!core.payments?.customerOfEvent) {
    throw new WingnoteError('payments_unavailable', 'Webhooks are not set up on this site.')
  }
  const customer = await core.payments.customerOfEvent(delivery)
  if (!customer) return
  // If the sync fails, this mark makes the next reconciliation try again.
  const [known] = await core.db
    .update(subscriptions)
    .set({ syncedAt: null })
    .where(eq(subscriptions.stripeCustomerId, customer))
    .returning({ userId: subscriptions.userId })
  if (known) await syncSubscription(core, known.userId)
}
