import { integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'
import { withTimezone } from './accounts.js'

/** The hourly counts, under the names that rate-limiter-flexible expects. */
export const rateLimits = pgTable('rate_limits', {
  /** The limit's name and a keyed hash. */
  key: text('key').primaryKey(),
  points: integer('points').notNull(),
  expire: timestamp('expires_at', withTimezone),
})

/** A row is a job that one server has to itself, until it lets go or stops renewing. */
export const leases = pgTable('leases', {
  name: text('name').primaryKey(),
  holder: uuid('holder').notNull(),
  expiresAt: timestamp('expires_at', withTimezone).notNull(),
})
