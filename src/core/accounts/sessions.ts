import { eq } from 'drizzle-orm'
import type { User } from '../../contract/user.js'
import type { Database } from '../../db/database.js'
import { sessions } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { hashOf, newToken } from '../tokens.js'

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

export function currentUser({ sessionLookup }: Core, token: string): Promise<User | undefined> {
  return sessionLookup(hashOf(token))
}

export async function endSession({ db }: Core, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashOf(token)))
}
