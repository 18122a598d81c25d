import { plans } from '../../contract/plans.js'
import type { Subscription } from '../../contract/subscription.js'
import type { User } from '../../contract/user.js'
import type { Core } from '../core.js'
import { countUses, isServed } from './count-uses.js'
import { entitlementOf } from './entitlement.js'

/** Reads only our own database, so it answers while Stripe is down. */
export async function describeSubscription(core: Core, user: User): Promise<Subscription> {
  const entitlement = await entitlementOf(core, user)
  const { tier, plan, since, period, paid, grant } = entitlement
  return {
    tier,
    usage: await countUses(core.db, user.id, entitlement, isServed),
    limit: plans[plan].usesPerMonth,
    periodEnd: period.end.toISOString(),
    createdAt: since.toISOString(),
    status: paid?.graceEndsAt ? 'past_due' : tier === 'free' ? 'none' : 'active',
    cancelAtPeriodEnd: Boolean(paid?.endsAt),
    pendingTier: paid?.pendingTier ?? null,
    billing: paid
      ? {
          tier: paid.tier,
          givesAccess: paid.givesAccess,
          nextDate: (paid.endsAt ?? paid.period.end).toISOString(),
          graceEndsAt: paid.graceEndsAt?.toISOString() ?? null,
        }
      : null,
    grant: grant ? { tier: grant.tier, until: grant.until?.toISOString() ?? null } : null,
    hasBillingAccount: entitlement.isCustomer && core.payments !== undefined,
  }
}
