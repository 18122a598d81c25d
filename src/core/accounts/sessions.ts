import { and, eq, gt } from 'drizzle-orm'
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

export async function currentUser({ db, now }: Core, token: string): Promise<User | undefined> {
  const [found] = await db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, hashOf(token)), gt(sessions.expiresAt, now())))
  return found && publicUser(found.user)
}

export async function endSession({ db }: Core, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashOf(token)))
}
