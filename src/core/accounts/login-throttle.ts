import { and, eq, gt, inArray, sql } from 'drizzle-orm'
import type { User } from '../../contract/user.js'
import { loginFailures } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, hour, minute, second } from '../durations.js'
import { rateLimited } from '../limits/rate-limited.js'

/** Failures that cost no wait. Each one beyond doubles it. */
const freeFailures = { pair: 5, address: 20, account: 10 }
const firstWaitMs = 5 * second
const longestWaitMs = 15 * minute
const forgottenAfterMs = hour

type Subjects = Record<keyof typeof freeFailures, string>
type Failures = typeof loginFailures.$inferSelect

/**
 * Slows down guessing. A wait only ever falls on an address that has itself failed, so a stranger elsewhere cannot
 * lock the owner out; an account that is being guessed at from many addresses leaves each of them one free try.
 */
export async function withLoginThrottle(
  core: Core,
  { name, address }: { name: string; address: string },
  attempt: () => Promise<User | undefined>,
): Promise<User | undefined> {
  if (!core.rules.rateLimits) return attempt()
  const subjects = {
    pair: core.keyedHash('login', name, address),
    address: core.keyedHash('login address', address),
    account: core.keyedHash('login name', name),
  }
  // In turn, or a burst of guesses would all pass before the first was counted.
  return core.loginAttempts.run(address, async () => {
    const waitMs = await remainingWait(core, subjects)
    if (waitMs > 0) throw rateLimited('failed logins', waitMs)
    const user = await attempt()
    if (user) await core.db.delete(loginFailures).where(eq(loginFailures.subject, subjects.pair))
    else await countFailure(core, subjects)
    return user
  })
}

async function remainingWait({ db, now }: Core, subjects: Subjects): Promise<number> {
  const rows = await db
    .select()
    .from(loginFailures)
    .where(and(inArray(loginFailures.subject, Object.values(subjects)), gt(loginFailures.expiresAt, now())))
  const failuresOf = (subject: string): Failures | undefined => rows.find((row) => row.subject === subject)

  const underAttack = (failuresOf(subjects.account)?.count ?? 0) >= freeFailures.account
  const blockedUntil = Math.max(
    endOfWait(failuresOf(subjects.pair), underAttack ? 1 : freeFailures.pair),
    endOfWait(failuresOf(subjects.address), freeFailures.address),
  )
  return blockedUntil - now().getTime()
}

function endOfWait(failures: Failures | undefined, free: number): number {
  if (!failures || failures.count < free) return 0
  return failures.lastAt.getTime() + Math.min(firstWaitMs * 2 ** (failures.count - free), longestWaitMs)
}

async function countFailure({ db, now }: Core, subjects: Subjects): Promise<void> {
  const times = { lastAt: now(), expiresAt: after(now(), forgottenAfterMs) }
  const stillCounts = gt(loginFailures.expiresAt, times.lastAt)
  await db
    .insert(loginFailures)
    .values(Object.values(subjects).map((subject) => ({ subject, count: 1, ...times })))
    .onConflictDoUpdate({
      target: loginFailures.subject,
      set: { count: sql`case when ${stillCounts} then ${loginFailures.count} + 1 else 1 end`, ...times },
    })
}
