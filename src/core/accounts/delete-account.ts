import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import type { User } from '../../contract/user.js'
import { users } from '../../db/schema.js'
import { forgetAddress } from '../audience/forget-address.js'
import { endBillingThen } from '../billing/end-billing.js'
import type { Core } from '../core.js'
import { accountWithEmail } from './account-with-email.js'
import { checkPassword } from './check-password.js'

/** A wrong password counts as a failed login, so a borrowed session is no way to guess it. */
export async function deleteAccount(core: Core, user: User, password: string, address: string): Promise<void> {
  const account = await checkPassword(core, { username: user.email, password }, address)
  if (account?.id !== user.id) throw new WingnoteError('invalid_input', 'Password is incorrect.')
  await erase(core, account)
}

/** For the operator, who needs no password. */
export async function closeAccount(core: Core, email: string): Promise<void> {
  await erase(core, await accountWithEmail(core.db, email))
}

function erase(core: Core, { id, email, isVerified }: typeof users.$inferSelect): Promise<void> {
  return endBillingThen(core, id, () =>
    core.db.transaction(async (tx) => {
      // Every row with a user id goes with it.
      await tx.delete(users).where(eq(users.id, id))
      // Until it is verified, what is held under the address may be someone else's.
      if (isVerified) await forgetAddress(email, tx)
    }),
  )
}
