import { and, eq, gt, lte, notInArray, or } from 'drizzle-orm'
import { outbox } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, minute } from '../durations.js'
import { mintToken } from './mail-tokens.js'
import { isUnderCap } from './recipient-cap.js'

export const leaseMs = minute
const isContact = eq(outbox.kind, 'contact')

export type ClaimedMail = typeof outbox.$inferSelect & { token?: string }

/** Takes the next mail that may go. Its row stays, so after a crash it falls due again when the lease ends. */
export function claimMail(core: Core, busyRecipients: string[]): Promise<ClaimedMail | undefined> {
  const now = core.now()
  const mayGo = and(
    lte(outbox.dueAt, now),
    gt(outbox.expiresAt, now),
    // The cap shields the public from us. The operator wants every message, and the form has its own limit.
    or(isContact, isUnderCap(core)),
    notInArray(outbox.recipientHash, busyRecipients),
  )
  return core.db.transaction(async (tx) => {
    const [mail] = await tx
      .select()
      .from(outbox)
      .where(mayGo)
      // Anyone can add to the contact form's backlog, so it goes after whatever else its recipient is owed.
      .orderBy(isContact, outbox.id)
      .limit(1)
      .for('update', { skipLocked: true })
    if (!mail) return undefined

    const lease = { attempts: mail.attempts + 1, dueAt: after(now, leaseMs) }
    await tx.update(outbox).set(lease).where(eq(outbox.id, mail.id))
    return { ...mail, ...lease, token: await mintToken(core, mail, tx) }
  })
}
