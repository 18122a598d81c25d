import { index, integer, pgTable, text, timestamp, unique, uuid } from 'drizzle-orm/pg-core'
import type { MailingList } from '../../contract/mailing-lists.js'
import { withTimezone } from './accounts.js'

/** An address on a list. The row outlives an unsubscribe, so that nobody else can put the address back. */
export const subscribers = pgTable(
  'subscribers',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    email: text('email').notNull(),
    list: text('list').$type<MailingList>().notNull(),
    status: text('status').$type<'pending' | 'subscribed' | 'unsubscribed'>().notNull(),
    /** What they were told that they would be sent. */
    wording: text('wording').notNull(),
    createdAt: timestamp('created_at', withTimezone).notNull(),
    confirmedAt: timestamp('confirmed_at', withTimezone),
    unsubscribedAt: timestamp('unsubscribed_at', withTimezone),
    /** Until then, asking to join sends no mail. */
    quietUntil: timestamp('quiet_until', withTimezone),
  },
  (table) => [unique('subscribers_email_list').on(table.email, table.list)],
)

export const contactMessages = pgTable(
  'contact_messages',
  {
    id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
    name: text('name').notNull(),
    email: text('email').notNull(),
    subject: text('subject').notNull(),
    message: text('message').notNull(),
    createdAt: timestamp('created_at', withTimezone).notNull(),
  },
  (table) => [index('contact_messages_email').on(table.email)],
)
