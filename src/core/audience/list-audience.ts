import { and, eq } from 'drizzle-orm'
import type { MailingList } from '../../contract/mailing-lists.js'
import { contactMessages, subscribers } from '../../db/schema.js'
import type { Core } from '../core.js'
import { unsubscribeLinks } from '../mail/unsubscribe-token.js'

export type Audience = MailingList | 'contact'
type Row = Record<string, string>

/** Oldest first. A list has only those who may be written to, each with the links that such a mail must carry. */
export function listAudience(core: Core, audience: Audience): Promise<Row[]> {
  return audience === 'contact' ? listMessages(core) : listSubscribers(core, audience)
}

async function listMessages({ db }: Core): Promise<Row[]> {
  const rows = await db.select().from(contactMessages).orderBy(contactMessages.id)
  return rows.map(({ createdAt, name, email, subject, message }) => ({
    receivedAt: createdAt.toISOString(),
    name,
    email,
    subject,
    message,
  }))
}

async function listSubscribers(core: Core, list: MailingList): Promise<Row[]> {
  const rows = await core.db
    .select()
    .from(subscribers)
    .where(and(eq(subscribers.list, list), eq(subscribers.status, 'subscribed')))
    .orderBy(subscribers.createdAt)
  return rows.map(({ id, email, createdAt, confirmedAt }) => {
    const { page, oneClick } = unsubscribeLinks(core, id)
    return { email, joinedAt: (confirmedAt ?? createdAt).toISOString(), unsubscribeUrl: page, oneClickUrl: oneClick }
  })
}
