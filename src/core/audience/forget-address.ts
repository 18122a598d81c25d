import { eq } from 'drizzle-orm'
import type { Database } from '../../db/database.js'
import { contactMessages, outbox, subscribers } from '../../db/schema.js'

/** Erases a lower-case address's list entries and contact messages, with their queued mail. */
export async function forgetAddress(email: string, tx: Database): Promise<void> {
  await tx.delete(subscribers).where(eq(subscribers.email, email))
  await tx.delete(contactMessages).where(eq(contactMessages.email, email))
  await tx.delete(outbox).where(eq(outbox.replyTo, email))
}
