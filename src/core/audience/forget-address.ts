import { eq } from 'drizzle-orm'
import type { Database } from '../../db/database.js'
import { contactMessages, outbox, subscribers } from '../../db/schema.js'

export interface Erased {
  entries: number
  messages: number
}

/** Erases a lower-case address's list entries and contact messages, with their queued mail. */
export async function forgetAddress(email: string, tx: Database): Promise<Erased> {
  const entries = await tx.delete(subscribers).where(eq(subscribers.email, email)).returning()
  const messages = await tx.delete(contactMessages).where(eq(contactMessages.email, email)).returning()
  await tx.delete(outbox).where(eq(outbox.replyTo, email))
  return { entries: entries.length, messages: messages.length }
}
