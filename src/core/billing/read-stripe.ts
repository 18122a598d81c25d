import { hasFault } from '../../gateways/payments/payments-error.js'
import { owingStatuses, type StripeSubscription } from '../../gateways/payments/read-subscriptions.js'
import type { StripeState } from '../plans/paid-plan.js'
import { keepOne } from './keep-one.js'
import { storeAndTell } from './news.js'
import { storedState, type Turn } from './turn.js'

/** Copies Stripe's state into our table. Returns the live subscription, if there is one. */
export async function readStripe(turn: Turn): Promise<StripeSubscription | undefined> {
  const { core, payments, userId } = turn
  const before = await storedState(core, userId)
  if (!before) return undefined

  const all = await payments.readSubscriptions(before.stripeCustomerId).catch((error) => {
    if (!hasFault(error, 'no_customer')) throw error
    // The id is kept, so that putting a wrong key right brings the subscription back.
    core.log.warn({ userId }, 'Stripe does not know this customer. Is the key from another account or mode?')
    return []
  })
  const live = await keepOne(turn, all)
  const latest = live ?? all.find(({ id }) => id === before.stripeSubscriptionId) ?? all[0]
  const state = { ...stateOf(latest, before), syncedAt: core.now() }
  await storeAndTell(core, { before, state, subscription: latest })
  return live
}

function stateOf(subscription: StripeSubscription | undefined, before: StripeState): StripeState {
  const continuing = subscription?.isLive && subscription.id === before.stripeSubscriptionId ? before : undefined
  const hasCheckedOut = subscription?.isLive && subscription.status !== 'incomplete'
  return {
    ...before,
    stripeSubscriptionId: subscription?.id ?? before.stripeSubscriptionId,
    status: subscription?.status ?? null,
    tier: subscription?.tier ?? null,
    startedAt: subscription?.startedAt ?? null,
    periodStart: subscription?.periodStart ?? null,
    periodEnd: subscription?.periodEnd ?? null,
    endsAt: subscription?.cancellation?.endsAt ?? null,
    pendingTier: subscription?.pendingTier ?? null,
    pastDueSince:
      subscription && owingStatuses.includes(subscription.status)
        ? (subscription.overdueSince ?? continuing?.pastDueSince ?? subscription.periodStart)
        : null,
    checkoutOpenUntil: hasCheckedOut ? null : before.checkoutOpenUntil,
    chosenTier: continuing?.chosenTier ?? null,
    chosenOver: continuing?.chosenOver ?? null,
  }
}
