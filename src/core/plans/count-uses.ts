import { and, countDistinct, eq, gt, gte, inArray, isNull, or, type SQL } from 'drizzle-orm'
import { type PlanId, rankOf, tiers } from '../../contract/plans.js'
import type { Database } from '../../db/database.js'
import { uses } from '../../db/schema.js'
import type { Entitlement } from './entitlement.js'

export const isServed = isNull(uses.reservedUntil)
export const isServedOrRunning = (now: Date): SQL | undefined => or(isServed, gt(uses.reservedUntil, now))

/** An upgrade keeps the count. What was used in the beta, or on a higher plan that has since ended, is left behind. */
export async function countUses(
  db: Database,
  userId: number,
  { plan, period, carriedFrom, grant }: Entitlement,
  which: SQL | undefined,
): Promise<number> {
  const thisPeriod = and(
    gte(uses.chargedAt, period.start),
    plan === 'beta' ? undefined : inArray(uses.plan, tiers.slice(0, rankOf(plan) + 1)),
  )
  const upgradedFrom: PlanId[] = plan === 'beta' ? [plan] : ['free', grant?.tier ?? 'free']
  const carried = carriedFrom && and(gte(uses.chargedAt, carriedFrom), inArray(uses.plan, upgradedFrom))
  const [row] = await db
    .select({ count: countDistinct(uses.charge) })
    .from(uses)
    .where(and(eq(uses.userId, userId), isNull(uses.refines), which, or(thisPeriod, carried)))
  return row?.count ?? 0
}
