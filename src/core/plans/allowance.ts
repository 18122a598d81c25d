import { randomUUID } from 'node:crypto'
import { and, countDistinct, desc, eq, gt, isNull, sql } from 'drizzle-orm'
import { longDate } from '../../contract/dates.js'
import { WingnoteError } from '../../contract/errors.js'
import { plans } from '../../contract/plans.js'
import type { Database } from '../../db/database.js'
import { uses } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, minute, second } from '../durations.js'
import { countUses, isServed, isServedOrRunning } from './count-uses.js'
import type { Entitlement } from './entitlement.js'
import { freeRefinementsPerResult, type PaidResult, type Refinable, refinementWindowMs } from './refinements.js'
import { type Reservation, reservationEnd } from './reservation.js'

export const rerunWindowMs = 10 * minute
const freeReruns = 2

interface Claim {
  userId: number
  entitlement: Entitlement
  /** The same for a request and its retries. */
  retryHash?: string
  refinable?: Refinable
}

type Charge = Pick<typeof uses.$inferSelect, 'charge' | 'chargedAt' | 'plan' | 'refines'>

/** Takes one of a user's uses, or a free rerun or refinement of one. */
export async function reserveUse(core: Core, claim: Claim): Promise<Reservation> {
  const { db, now } = core
  const { userId, retryHash, refinable } = claim
  const reserved = await db.transaction(async (tx) => {
    // Counting and inserting under one lock, so parallel requests cannot both take the last use.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`uses ${userId}`}))`)
    const charge =
      (await chargeToRerun(tx, now(), claim)) ??
      (await freeRefinement(tx, now(), claim)) ??
      (await newCharge(tx, now(), claim))
    return tx
      .insert(uses)
      .values({ ...charge, userId, retryHash, resultHash: refinable?.resultHash, reservedUntil: reservationEnd(core) })
      .returning({ id: uses.id })
  })

  const thisUse = eq(uses.id, reserved[0]?.id ?? -1)
  return {
    async keep() {
      await db.update(uses).set({ reservedUntil: null }).where(thisUse)
    },
    async release() {
      await db.delete(uses).where(thisUse)
    },
    freeRefinements: async () => (await paidResult(db, now(), claim))?.freeLeft ?? 0,
  }
}

/** A rerun has a row of its own, so whichever attempt succeeds carries the charge if the others fail. */
async function chargeToRerun(tx: Database, now: Date, { userId, retryHash }: Claim): Promise<Charge | undefined> {
  if (!retryHash) return undefined
  const isRecent = gt(uses.chargedAt, after(now, -rerunWindowMs))
  const attempts = await tx
    .select({ charge: uses.charge, chargedAt: uses.chargedAt, plan: uses.plan, refines: uses.refines })
    .from(uses)
    .where(and(eq(uses.userId, userId), eq(uses.retryHash, retryHash), isRecent, isServedOrRunning(now)))
  return attempts.length <= freeReruns ? attempts[0] : undefined
}

/** It has a charge of its own, which is not counted, so that its reruns do not take a second refinement. */
async function freeRefinement(tx: Database, now: Date, claim: Claim): Promise<Charge | undefined> {
  const result = claim.refinable?.isRefinement ? await paidResult(tx, now, claim) : undefined
  if (!result || result.freeLeft <= 0) return undefined
  return { charge: randomUUID(), chargedAt: now, plan: claim.entitlement.plan, refines: result.id }
}

async function paidResult(
  tx: Database,
  now: Date,
  { userId, refinable }: Claim,
): Promise<PaidResult<string> | undefined> {
  if (!refinable) return undefined
  const isTheirs = and(eq(uses.userId, userId), gt(uses.chargedAt, after(now, -refinementWindowMs)))
  const [latest] = await tx
    .select({ charge: uses.charge })
    .from(uses)
    .where(and(isTheirs, eq(uses.resultHash, refinable.resultHash), isNull(uses.refines), isServed))
    .orderBy(desc(uses.chargedAt), desc(uses.id))
    .limit(1)
  if (!latest) return undefined
  const [taken] = await tx
    .select({ count: countDistinct(uses.charge) })
    .from(uses)
    .where(and(eq(uses.userId, userId), eq(uses.refines, latest.charge), isServedOrRunning(now)))
  return { id: latest.charge, freeLeft: freeRefinementsPerResult - (taken?.count ?? 0) }
}

async function newCharge(tx: Database, now: Date, { userId, entitlement }: Claim): Promise<Charge> {
  const { plan, period } = entitlement
  const { usesPerMonth, name } = plans[plan]
  if (usesPerMonth !== null && (await countUses(tx, userId, entitlement, isServedOrRunning(now))) >= usesPerMonth) {
    const isSpent = (await countUses(tx, userId, entitlement, isServed)) >= usesPerMonth
    const cause = isSpent
      ? `You have used all ${usesPerMonth} of this month's uses on the ${name} plan.`
      : `The last of this month's ${usesPerMonth} uses are held by requests that are still running.`
    throw new WingnoteError('quota_exceeded', `${cause} They reset on ${longDate(period.end)}.`, {
      retryAfterSeconds: isSpent ? Math.ceil((period.end.getTime() - now.getTime()) / second) : undefined,
    })
  }
  // Stripe's clock may be a little ahead of ours, and a use from before the period would go uncounted.
  return { charge: randomUUID(), chargedAt: now < period.start ? period.start : now, plan, refines: null }
}
