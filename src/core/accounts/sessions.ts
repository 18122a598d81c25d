import { and, eq, gt, sql } from 'drizzle-orm'
import type { User } from '../../contract/user.js'
import type { Database } from '../../db/database.js'
import { sessions, users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { hashOf, newToken } from '../tokens.js'
import { publicUser } from './public-user.js'

export const sessionMs = 30 * day

export interface SignedIn {
  user: User
  /** Goes into the cookie and nowhere else; the database has only its hash. */
  token: string
}

export async function startSession({ now }: Core, user: User, tx: Database): Promise<SignedIn> {
  const token = newToken()
  await tx.insert(sessions).values({ tokenHash: hashOf(token), userId: user.id, expiresAt: after(now(), sessionMs) })
  return { user, token }
}

type Lookup = (values: { tokenHash: string; now: string }) => Promise<{ user: typeof users.$inferSelect }[]>
const lookups = new WeakMap<Database, Lookup>()

/** Nearly every request runs this, and building its SQL takes longer than running it. */
function lookupIn(db: Database): Lookup {
  const query = db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, sql.placeholder('tokenHash')), gt(sessions.expiresAt, sql.placeholder('now'))))
    // Unnamed, so that a connection pooler has nothing to keep.
    .prepare('')
  const lookup: Lookup = (values) => query.execute(values)
  lookups.set(db, lookup)
  return lookup
}

export async function currentUser({ db, now }: Core, token: string): Promise<User | undefined> {
  const lookup = lookups.get(db) ?? lookupIn(db)
  const [found] = await lookup({ tokenHash: hashOf(token), now: now().toISOString() })
  return found && publicUser(found.user)
}

export async function endSession({ db }: Core, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashOf(token)))
}
