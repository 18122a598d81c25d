import { longDate } from '../../../contract/dates.js'
import { plans, priceOf, rankOf, type Tier } from '../../../contract/plans.js'
import type { Subscription } from '../../../contract/subscription.js'
import type { ToastText } from '../../ui/toast.js'

export const cancelled: ToastText = {
  title: 'Subscription canceled',
  text: 'Your subscription has been canceled. You will still have access until the end of the billing period.',
}

/** Whether an overdue payment has already cost the user the plan. Any choice then ends that subscription at once. */
export function isPaused({ billing }: Subscription): boolean {
  return billing?.givesAccess === false
}

/** What choosing `tier` will do, for beside the button. A plan that is paid for changes with no payment page. */
export function consequenceOf(tier: Tier, subscription?: Subscription | null): string {
  const price = `${priceOf(tier)} a month`
  const afresh = `Pay today through Stripe, then ${price} until you cancel.`
  if (!subscription?.billing) return afresh
  const { billing } = subscription
  const { name } = plans[billing.tier]
  const date = longDate(billing.nextDate)
  const isLower = rankOf(tier) < rankOf(billing.tier)

  if (isPaused(subscription)) {
    const ending = `Your unpaid ${name} subscription ends now, with nothing owed.`
    return tier === 'free' ? ending : `${ending} ${afresh}`
  }
  if (billing.graceEndsAt) {
    if (!isLower) return 'Opens Stripe’s page, to settle the overdue payment first.'
    if (tier !== 'free') return `Settle the overdue payment, then pay ${price} from ${date}.`
    return `Stops ${name} renewing. Unless the overdue payment is made, you lose it on ${longDate(billing.graceEndsAt)}.`
  }
  if (!isLower) return `Charges your card now for the difference up to ${date}, then ${price}.`
  return `You keep ${name} until ${date}, then ${tier === 'free' ? 'payments stop' : `pay ${price}`}.`
}

/** What happened when a plan changed with no payment page, going by what the server now says. */
export function outcomeOf(tier: Tier, before?: Subscription | null, after?: Subscription | null): ToastText {
  const { name } = plans[tier]
  const billing = after?.billing
  if (tier === 'free') return billing && !billing.graceEndsAt ? cancelled : { title: cancelled.title }
  if (billing && after.pendingTier === tier) {
    return { title: 'Downgrade scheduled', text: `You move to ${name} on ${longDate(billing.nextDate)}.` }
  }
  if (billing?.tier !== tier) return { title: 'Change sent', text: 'Reload in a moment to see your plan.' }
  if (before?.billing?.tier !== tier) return { title: 'Plan upgraded', text: `You are now on ${name}.` }
  return { title: `You are staying on ${name}`, text: `It renews on ${longDate(billing.nextDate)}.` }
}
