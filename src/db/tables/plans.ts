import { bigint, index, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core'
import type { PaidTier, PlanId } from '../../contract/plans.js'
import { users, withTimezone } from './accounts.js'

/** A plan that the operator gave. It is kept apart from Stripe's state, so no sync can overwrite it. */
export const grants = pgTable('grants', {
  userId: integer('user_id')
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  tier: text('tier').$type<PaidTier>().notNull(),
  grantedAt: timestamp('granted_at', withTimezone).notNull(),
  until: timestamp('until', withTimezone),
})

/** A row is one request to a tool, running or served. */
export const uses = pgTable(
  'uses',
  {
    id: bigint('id', { mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    userId: integer('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** A request and its free reruns share one, and count as one use. */
    charge: uuid('charge').notNull(),
    chargedAt: timestamp('charged_at', withTimezone).notNull(),
    plan: text('plan').$type<PlanId>().notNull(),
    /** A keyed hash of the Idempotency-Key and the body, kept only while it can give a rerun. */
    retryHash: text('retry_hash'),
    /** A keyed hash of the request less its `refine`, kept only while it can give a free refinement. */
    resultHash: text('result_hash'),
    /** On a free refinement, the charge that paid for it. Such a row is not counted as a use. */
    refines: uuid('refines'),
    /** Set while the request runs, so that the row lapses by itself after a crash. */
    reservedUntil: timestamp('reserved_until', withTimezone),
  },
  (table) => [index('uses_user').on(table.userId, table.chargedAt)],
)
