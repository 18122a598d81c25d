import { eq } from 'drizzle-orm'
import { type PlanId, type PlanMode, planIdFor, rankOf, type Tier } from '../../contract/plans.js'
import type { User } from '../../contract/user.js'
import { grants, subscriptions } from '../../db/schema.js'
import type { Core } from '../core.js'
import { type PaidPlan, paidPlanAt, type StripeState } from './paid-plan.js'
import { monthAround, type Period } from './period.js'

type Grant = typeof grants.$inferSelect

interface Facts {
  mode: PlanMode
  signedUpAt: Date
  stripe?: StripeState
  grant?: Grant
}

export interface Entitlement {
  tier: Tier
  plan: PlanId
  since: Date
  period: Period
  /** In a subscription's first period, the start of the month whose uses came along with the upgrade. */
  carriedFrom?: Date
  paid?: PaidPlan
  grant?: Grant
  isCustomer: boolean
}

/** What a user may do: one function of the plan mode, Stripe's state and the operator's grant. */
export function entitlementAt(now: Date, { mode, signedUpAt, stripe, ...facts }: Facts): Entitlement {
  const paid = paidPlanAt(now, stripe)
  const paying = paid?.givesAccess ? paid : undefined
  const grant = facts.grant?.until && facts.grant.until <= now ? undefined : facts.grant

  const paidTier = paying?.tier ?? 'free'
  const winningGrant = grant && rankOf(grant.tier) > rankOf(paidTier) ? grant : undefined
  const tier = winningGrant?.tier ?? paidTier
  return {
    tier,
    plan: planIdFor(mode, tier),
    since: winningGrant?.grantedAt ?? paying?.startedAt ?? signedUpAt,
    period: paying?.period ?? monthAround(now, signedUpAt),
    carriedFrom: paying?.isFirstPeriod ? monthAround(paying.startedAt, signedUpAt).start : undefined,
    paid,
    grant,
    isCustomer: stripe !== undefined,
  }
}

export async function entitlementOf({ db, rules, now }: Core, user: User): Promise<Entitlement> {
  const [stripe] = await db.select().from(subscriptions).where(eq(subscriptions.userId, user.id))
  const [grant] = await db.select().from(grants).where(eq(grants.userId, user.id))
  return entitlementAt(now(), { mode: rules.planMode, signedUpAt: new Date(user.createdAt), stripe, grant })
}
