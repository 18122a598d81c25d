import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { mailTokens, outbox, subscribers } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { subscriberIdIn } from '../mail/unsubscribe-token.js'

/** For someone who turns down a mail that a stranger may have asked for. */
const leftInPeaceMs = 30 * day

/** Stops queued mail and ends any link that would confirm. A repeat succeeds. */
export async function unsubscribe(core: Core, token: string): Promise<void> {
  const id = subscriberIdIn(core, token)
  if (!id) throw new WingnoteError('invalid_input', 'This unsubscribe link is invalid. Check that it was copied whole.')

  await core.db.transaction(async (tx) => {
    const [entry] = await tx.select().from(subscribers).where(eq(subscribers.id, id)).for('no key update')
    if (!entry) return
    // Only asking to confirm sets it, so someone who really was on the list can come straight back.
    const quietUntil = entry.quietUntil && after(core.now(), leftInPeaceMs)
    await tx
      .update(subscribers)
      .set({ status: 'unsubscribed', unsubscribedAt: entry.unsubscribedAt ?? core.now(), quietUntil })
      .where(eq(subscribers.id, id))
    await tx.delete(outbox).where(eq(outbox.subscriberId, id))
    await tx.delete(mailTokens).where(eq(mailTokens.subscriberId, id))
  })
}
