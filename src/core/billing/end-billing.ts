import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { subscriptions } from '../../db/schema.js'
import { hasFault } from '../../gateways/payments/payments-error.js'
import type { Core } from '../core.js'
import { paidPlanAt } from '../plans/paid-plan.js'
import { inTurn, store, storedState, type Turn } from './turn.js'

/** Ends the user's Stripe subscription and then runs `deleteAccount`. If Stripe cannot be reached, neither happens. */
export async function endBillingThen(core: Core, userId: number, deleteAccount: () => Promise<void>): Promise<void> {
  if (core.payments) {
    return inTurn(core, userId, async (turn) => {
      await endBilling(turn)
      await deleteAccount()
    })
  }
  if (paidPlanAt(core.now(), await storedState(core, userId))) {
    throw new WingnoteError(
      'payments_unavailable',
      'Your account has not been deleted: it has a subscription that we cannot end, because payments are not set up on this site any more. Please contact support.',
    )
  }
  await deleteAccount()
}

async function endBilling({ core, payments, userId }: Turn): Promise<void> {
  const customer = (await storedState(core, userId))?.stripeCustomerId
  if (!customer) return
  await payments.expireCheckouts(customer)
  const all = await payments.readSubscriptions(customer).catch((error) => {
    if (!hasFault(error, 'no_customer')) throw error
    return []
  })
  await store(core, userId, { syncedAt: null })
  for (const { id, isLive } of all) if (isLive) await payments.cancelNow(id)
  // This removes the saved card. Stripe keeps the invoices.
  await payments.deleteCustomer(customer)
  await core.db.delete(subscriptions).where(eq(subscriptions.userId, userId))
}
