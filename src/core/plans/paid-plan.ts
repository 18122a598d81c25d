import { graceDays, type PaidTier } from '../../contract/plans.js'
import type { subscriptions } from '../../db/schema.js'
import { statusIs } from '../../gateways/payments/statuses.js'
import { after, day } from '../durations.js'
import { monthAround, type Period } from './period.js'

export type StripeState = typeof subscriptions.$inferSelect

export interface PaidPlan {
  tier: PaidTier
  givesAccess: boolean
  startedAt: Date
  period: Period
  isFirstPeriod: boolean
  endsAt: Date | null
  pendingTier: PaidTier | null
  graceEndsAt: Date | null
}

/**
 * Stripe's last word, carried forward to `now`: what it had scheduled happens on time even if it cannot be reached.
 * Undefined when there is no live subscription.
 */
export function paidPlanAt(now: Date, state: StripeState | undefined): PaidPlan | undefined {
  if (!state?.status || !state.tier || !state.startedAt || !state.periodStart || !state.periodEnd) return undefined
  const { status, tier, startedAt, periodStart, periodEnd, endsAt, pendingTier } = state
  if (!statusIs(status, 'good', 'owing') || (endsAt && endsAt <= now)) return undefined

  const hasRenewed = periodEnd <= now
  const graceEndsAt = statusIs(status, 'owing') ? endOfGrace(now, status, state.pastDueSince ?? periodStart) : null
  return {
    tier: hasRenewed ? (pendingTier ?? tier) : tier,
    givesAccess: !graceEndsAt || now < graceEndsAt,
    startedAt,
    period: hasRenewed ? monthAround(now, periodEnd) : { start: periodStart, end: periodEnd },
    isFirstPeriod: !hasRenewed && periodStart <= startedAt,
    endsAt,
    pendingTier: hasRenewed ? null : pendingTier,
    graceEndsAt,
  }
}

function endOfGrace(now: Date, status: string, failedAt: Date): Date {
  const end = after(failedAt, graceDays * day)
  // "unpaid" means that Stripe has stopped trying.
  return status === 'unpaid' && end > now ? now : end
}
