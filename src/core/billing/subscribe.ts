import { WingnoteError } from '../../contract/errors.js'
import { type PaidTier, rankOf, type Tier } from '../../contract/plans.js'
import type { StripeSubscription } from '../../gateways/payments/read-subscriptions.js'
import type { Core } from '../core.js'
import { cancelIfLive } from './cancel.js'
import { changeAtPeriodEnd, upgradeNow } from './change-plan.js'
import { isInGoodStanding } from './keep-one.js'
import { readStripe } from './read-stripe.js'
import { startCheckout } from './start-checkout.js'
import { sync } from './sync.js'
import { inTurn, storedState, type Turn } from './turn.js'

/** These give nothing and are not being collected, so a new subscription takes their place. */
const stalled = ['incomplete', 'unpaid', 'paused']

/** Moves the user to `tier` by whatever means that takes. Returns where their browser should go. */
export async function subscribe(core: Core, userId: number, tier: Tier): Promise<string> {
  if (tier !== 'free') return (await inTurn(core, userId, (turn) => moveTo(turn, tier))) ?? '/account'
  await cancelIfLive(core, userId)
  return '/account'
}

async function moveTo(turn: Turn, tier: PaidTier): Promise<string | undefined> {
  const state = await storedState(turn.core, turn.userId)
  // In this order, a Checkout in another tab either can no longer be paid or shows as a subscription.
  if (state) await turn.payments.expireCheckouts(state.stripeCustomerId)
  const live = await sync(turn)

  if (!live) return startCheckout(turn, tier)
  if (stalled.includes(live.status)) {
    await turn.payments.cancelNow(live.id)
    await readStripe(turn)
    return startCheckout(turn, tier)
  }
  if (live.status === 'past_due') return whileOverdue(turn, live, tier)
  if (!isInGoodStanding(live.status)) {
    throw new WingnoteError('payments_unavailable', 'Your subscription cannot be changed here. Please contact support.')
  }
  if (rankOf(tier) > rankOf(live.tier)) return upgradeNow(turn, live, tier)
  await changeAtPeriodEnd(turn, live, tier)
  return undefined
}

/** What is owed comes before an upgrade, which would credit time that was never paid for. */
async function whileOverdue(turn: Turn, live: StripeSubscription, tier: PaidTier): Promise<string | undefined> {
  if (rankOf(tier) <= rankOf(live.tier)) await changeAtPeriodEnd(turn, live, tier)
  if (rankOf(tier) < rankOf(live.tier)) return undefined
  if (live.bill?.url) return live.bill.url
  throw new WingnoteError('invalid_input', 'Your last payment is overdue. Update your card under My Account first.')
}
