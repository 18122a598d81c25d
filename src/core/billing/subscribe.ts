import { WingnoteError } from '../../contract/errors.js'
import { type PaidTier, rankOf, type Tier } from '../../contract/plans.js'
import { hasFault } from '../../gateways/payments/payments-error.js'
import type { StripeSubscription } from '../../gateways/payments/read-subscriptions.js'
import { statusIs } from '../../gateways/payments/statuses.js'
import type { Core } from '../core.js'
import { cancelIfLive, endIfNoAccess } from './cancel.js'
import { changeAtPeriodEnd, upgradeNow } from './change-plan.js'
import { addCustomer, reportOutOfReach } from './customer.js'
import { startCheckout } from './start-checkout.js'
import { sync } from './sync.js'
import { customerState, inTurn, storedState, type Turn } from './turn.js'

/** Moves the user to `tier` by whatever means that takes. Returns where their browser should go. */
export async function subscribe(core: Core, userId: number, tier: Tier): Promise<string> {
  if (tier !== 'free')
    return (await inTurn(core, userId, (turn) => asCustomer(turn, () => moveTo(turn, tier)))) ?? '/account'
  await cancelIfLive(core, userId)
  return '/account'
}

/** A customer that is added may be an old one with a subscription, so `task` always runs from its start. */
async function asCustomer<Result>(turn: Turn, task: () => Promise<Result>): Promise<Result> {
  if (!(await storedState(turn.core, turn.userId))) await addCustomer(turn)
  try {
    return await task()
  } catch (error) {
    // Deleted in the Dashboard, or made under another key.
    if (!hasFault(error, 'no_customer')) throw error
    reportOutOfReach(turn, await customerState(turn))
    await addCustomer(turn)
    return task()
  }
}

async function moveTo(turn: Turn, tier: PaidTier): Promise<string | undefined> {
  const { stripeCustomerId, checkoutId } = await customerState(turn)
  // In this order, a Checkout in another tab either can no longer be paid or shows as a subscription.
  await turn.payments.expireCheckouts(stripeCustomerId, checkoutId)
  const live = await sync(turn)

  if (live && !statusIs(live.status, 'good', 'owing', 'stalled')) {
    throw new WingnoteError('payments_unavailable', 'Your subscription cannot be changed here. Please contact support.')
  }
  if (!live || (await endIfNoAccess(turn, live))) return startCheckout(turn, tier)
  if (statusIs(live.status, 'owing')) return whileOverdue(turn, live, tier)
  if (rankOf(tier) > rankOf(live.tier)) return upgradeNow(turn, live, tier)
  await changeAtPeriodEnd(turn, live, tier)
  return undefined
}

/** What is owed comes before an upgrade, which would credit time that was never paid for. */
async function whileOverdue(turn: Turn, live: StripeSubscription, tier: PaidTier): Promise<string | undefined> {
  if (rankOf(tier) <= rankOf(live.tier)) await changeAtPeriodEnd(turn, live, tier)
  if (rankOf(tier) < rankOf(live.tier)) return undefined
  const page = await turn.payments.invoicePage(live.latestInvoice)
  if (page) return page
  throw new WingnoteError('invalid_input', 'Your last payment is overdue. Update your card under My Account first.')
}
