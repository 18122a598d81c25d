import { and, isNotNull, lte, or } from 'drizzle-orm'
import { uses } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { rerunWindowMs } from './allowance.js'
import { refinementWindowMs } from './refinements.js'

/** A use can count for two months: its own, and the first of a subscription that it is carried into. */
const keptMs = 63 * day

export async function sweepUses({ db, now }: Pick<Core, 'db' | 'now'>): Promise<void> {
  await db.delete(uses).where(or(lte(uses.reservedUntil, now()), lte(uses.chargedAt, after(now(), -keptMs))))
  await db
    .update(uses)
    .set({ retryHash: null })
    .where(and(isNotNull(uses.retryHash), lte(uses.chargedAt, after(now(), -rerunWindowMs))))
  await db
    .update(uses)
    .set({ resultHash: null })
    .where(and(isNotNull(uses.resultHash), lte(uses.chargedAt, after(now(), -refinementWindowMs))))
}
