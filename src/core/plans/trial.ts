import { and, eq, gt, sql } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { trialUses } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { type Reservation, reservationEnd } from './reservation.js'

/** Takes one of an address's free requests. */
export async function reserveTrialUse(core: Core, address: string): Promise<Reservation> {
  const { db, now, rules, keyedHash } = core
  const addressHash = keyedHash('trial', address)
  const [reserved] = await db.transaction(async (tx) => {
    // Counting and inserting under one lock, so parallel requests cannot both take the last use.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${addressHash}))`)
    const used = await tx.$count(trialUses, and(eq(trialUses.addressHash, addressHash), gt(trialUses.expiresAt, now())))
    if (used >= rules.anonymousDaily) return []
    return tx
      .insert(trialUses)
      .values({ addressHash, expiresAt: reservationEnd(core) })
      .returning()
  })
  if (!reserved) {
    throw new WingnoteError('unauthenticated', "You have used today's free tries. Sign up or log in to keep going.")
  }

  const thisUse = eq(trialUses.id, reserved.id)
  return {
    async keep() {
      await db
        .update(trialUses)
        .set({ expiresAt: after(now(), day) })
        .where(thisUse)
    },
    async release() {
      await db.delete(trialUses).where(thisUse)
    },
  }
}
