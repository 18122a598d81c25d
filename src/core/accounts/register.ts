import { eq } from 'drizzle-orm'
import type { RegisterRequest } from '../../contract/account-requests.js'
import { WingnoteError } from '../../contract/errors.js'
import { users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { hashPassword } from './passwords.js'
import { publicUser } from './public-user.js'
import { type SignedIn, startSession } from './sessions.js'

export async function register(core: Core, input: RegisterRequest, address: string): Promise<SignedIn> {
  await core.abuseLimits.signUps.spend(address)
  const { email, username = email } = input
  const passwordHash = await hashPassword(input.password)

  // The unique indexes decide, so two sign-ups at once cannot both succeed.
  const [created] = await core.db
    .insert(users)
    .values({
      email,
      username: username.includes('@') ? email : username,
      passwordHash,
      phoneNumber: input.phoneNumber || null,
      createdAt: core.now(),
    })
    .onConflictDoNothing()
    .returning()
  if (created) return startSession(core, publicUser(created))

  const emailTaken = (await core.db.$count(users, eq(users.email, email))) > 0
  throw new WingnoteError(
    'invalid_input',
    emailTaken ? 'An account with this email already exists. Log in instead.' : 'Username is already taken.',
  )
}
