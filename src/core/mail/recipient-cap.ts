import { and, count, eq, gt, gte, notInArray, type SQL, sql } from 'drizzle-orm'
import { unionAll } from 'drizzle-orm/pg-core'
import type { Database } from '../../db/database.js'
import { outbox, sentMail } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, hour } from '../durations.js'

const mailsAnHour = 5

/** The count is kept by a hash, so it holds no address and deleting an account does not reset it. */
export function recipientHashOf(core: Core, address: string): string {
  return core.keyedHash('mail', address.toLowerCase())
}

export async function countSent({ now }: Core, recipientHash: string, tx: Database): Promise<void> {
  await tx.insert(sentMail).values({ recipientHash, expiresAt: after(now(), hour) })
}

/** The condition on the outbox that a mail's recipient may be sent another. */
export function isUnderCap({ db, now }: Core): SQL {
  const full = db
    .select({ recipientHash: sentMail.recipientHash })
    .from(sentMail)
    .where(gt(sentMail.expiresAt, now()))
    .groupBy(sentMail.recipientHash)
    .having(gte(count(), mailsAnHour))
  return notInArray(outbox.recipientHash, full)
}

/** How long until one more mail would fit under the cap, counting those that are queued. Zero if it fits now. */
export async function waitForRoom(core: Core, address: string, tx: Database): Promise<number> {
  const now = core.now()
  const ofRecipient = (table: typeof outbox | typeof sentMail): SQL | undefined =>
    and(eq(table.recipientHash, recipientHashOf(core, address)), gt(table.expiresAt, now))
  // One statement, or a mail that is sent between two would count twice.
  const mail = await unionAll(
    tx
      .select({ expiresAt: sentMail.expiresAt, isSent: sql<boolean>`true` })
      .from(sentMail)
      .where(ofRecipient(sentMail)),
    tx.select({ expiresAt: outbox.expiresAt, isSent: sql<boolean>`false` }).from(outbox).where(ofRecipient(outbox)),
  ).orderBy(sql`expires_at`)

  const excess = mail.length - mailsAnHour
  if (excess < 0) return 0
  const freed = mail.filter(({ isSent }) => isSent)[excess]
  return freed ? freed.expiresAt.getTime() - now.getTime() : hour
}
