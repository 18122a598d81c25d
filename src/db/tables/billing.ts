import { integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import type { PaidTier, Tier } from '../../contract/plans.js'
import { users, withTimezone } from './accounts.js'

/** A user's Stripe customer, and their subscription as Stripe last described it. Only a sync writes the latter. */
export const subscriptions = pgTable('subscriptions', {
  userId: integer('user_id')
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  stripeCustomerId: text('stripe_customer_id').notNull().unique(),
  stripeSubscriptionId: text('stripe_subscription_id'),
  /** Stripe's own word, which may be one that we do not know. */
  status: text('status'),
  tier: text('tier').$type<PaidTier>(),
  startedAt: timestamp('started_at', withTimezone),
  periodStart: timestamp('period_start', withTimezone),
  periodEnd: timestamp('period_end', withTimezone),
  /** Set while a cancellation is scheduled. */
  endsAt: timestamp('ends_at', withTimezone),
  /** The tier from `periodEnd` on, while a downgrade is scheduled. */
  pendingTier: text('pending_tier').$type<PaidTier>(),
  /** When the payment that is overdue first failed. */
  pastDueSince: timestamp('past_due_since', withTimezone),
  /** Null when Stripe is known to have more to tell. */
  syncedAt: timestamp('synced_at', withTimezone),
  /** The last Checkout opened, which is expired before another is. */
  checkoutId: text('checkout_id'),
  /** Set while a Checkout may still be paid. */
  checkoutOpenUntil: timestamp('checkout_open_until', withTimezone),
  /** The user's last choice, until Stripe has all of it. A change can take several calls, or wait for a payment. */
  chosenTier: text('chosen_tier').$type<Tier>(),
  /** When the cancellation that the choice undoes was asked for. Any other cancellation is newer, and stands. */
  chosenOver: timestamp('chosen_over', withTimezone),
  /** The last renewal that a reminder was sent for. */
  remindedOf: timestamp('reminded_of', withTimezone),
})
