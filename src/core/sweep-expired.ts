import { and, eq, lte } from 'drizzle-orm'
import { figuresKeptDays } from '../contract/operator.js'
import {
  dailyCounts,
  grants,
  leases,
  loginFailures,
  mailTokens,
  modelSpend,
  rateLimits,
  sentMail,
  servers,
  sessions,
  subscribers,
  trialUses,
} from '../db/schema.js'
import type { Core } from './core.js'
import { after, day } from './durations.js'
import { hasLapsed } from './limits/leases.js'
import { utcDay } from './operating/days.js'
import { sweepUses } from './plans/sweep-uses.js'

const unconfirmedKeptMs = 30 * day

/** Frees space, and forgets addresses that nobody confirmed. Every query already ignores an expired row. */
export async function sweepExpired({ db, now }: Pick<Core, 'db' | 'now'>): Promise<void> {
  for (const table of [sessions, loginFailures, trialUses, mailTokens, sentMail, servers]) {
    await db.delete(table).where(lte(table.expiresAt, now()))
  }
  await db.delete(rateLimits).where(lte(rateLimits.expire, now()))
  await db.delete(leases).where(hasLapsed)
  await db.delete(grants).where(lte(grants.until, now()))
  for (const table of [dailyCounts, modelSpend]) {
    await db.delete(table).where(lte(table.day, utcDay(after(now(), -figuresKeptDays * day))))
  }
  const lastAskedLongAgo = lte(subscribers.quietUntil, after(now(), -unconfirmedKeptMs))
  await db.delete(subscribers).where(and(eq(subscribers.status, 'pending'), lastAskedLongAgo))
  await sweepUses({ db, now })
}
