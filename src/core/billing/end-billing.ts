import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { subscriptions } from '../../db/schema.js'
import { statusIs } from '../../gateways/payments/statuses.js'
import type { Core } from '../core.js'
import { paidPlanAt } from '../plans/paid-plan.js'
import { reportOutOfReach, subscriptionsOf } from './customer.js'
import { customerState, inTurn, store, storedState, type Turn } from './turn.js'
import { writeOff } from './write-off.js'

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

async function endBilling(turn: Turn): Promise<void> {
  const { core, payments, userId } = turn
  const state = await storedState(core, userId)
  if (!state) return
  await payments.expireCheckouts(state.stripeCustomerId, state.checkoutId)
  const all = await subscriptionsOf(turn, state)
  // Refusing would trap for ever a customer who was deleted in the Dashboard, or is left over from test mode.
  if (!all) return reportOutOfReach(turn, state)

  await store(core, userId, { syncedAt: null })
  for (const one of all) {
    if (one.isLive) await payments.cancelNow(one.id)
    if (!statusIs(one.status, 'good')) await writeOff(turn, one)
  }
  // This removes the saved card. Stripe keeps the invoices.
  await payments.deleteCustomer((await customerState(turn)).stripeCustomerId)
  await core.db.delete(subscriptions).where(eq(subscriptions.userId, userId))
}
