import { index, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import { users, withTimezone } from './accounts.js'

export const aboutMe = pgTable('about_me', {
  userId: integer('user_id')
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  text: text('text').notNull(),
})

export const savedReplies = pgTable(
  'saved_replies',
  {
    id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
    userId: integer('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    text: text('text').notNull(),
    createdAt: timestamp('created_at', withTimezone).notNull(),
  },
  (table) => [index('saved_replies_user').on(table.userId)],
)
