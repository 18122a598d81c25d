import { eq, or, sql } from 'drizzle-orm'
import type { LoginRequest } from '../../contract/account-requests.js'
import { WingnoteError } from '../../contract/errors.js'
import type { User } from '../../contract/user.js'
import { users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { withLoginThrottle } from './login-throttle.js'
import { passwordMatches } from './passwords.js'
import { publicUser } from './public-user.js'
import { type SignedIn, startSession } from './sessions.js'

/** A wrong password and an unknown name get the same answer and the same slowing down. */
export async function logIn(core: Core, { username, password }: LoginRequest, address: string): Promise<SignedIn> {
  // Folded once, by the database's rules, so no spelling can find the account yet dodge its failure count.
  const name = await foldCase(core, username)
  const user = await withLoginThrottle(core, { name, address }, () => userWith(core, name, password))
  if (!user) throw new WingnoteError('unauthenticated', 'Invalid username or password')
  return startSession(core, user)
}

async function foldCase({ db }: Core, name: string): Promise<string> {
  const [row] = await db.select({ folded: sql<string>`lower(${name})` }).from(sql`(select 1) as one`)
  return row?.folded ?? name
}

async function userWith({ db }: Core, name: string, password: string): Promise<User | undefined> {
  const [row] = await db
    .select()
    .from(users)
    .where(or(eq(users.email, name), eq(sql`lower(${users.username})`, name)))
  return (await passwordMatches(password, row?.passwordHash)) && row ? publicUser(row) : undefined
}
