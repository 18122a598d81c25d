import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import type { User } from '../../contract/user.js'
import { contactMessages, outbox, subscribers, users } from '../../db/schema.js'
import { endBillingThen } from '../billing/end-billing.js'
import type { Core } from '../core.js'
import { checkPassword } from './check-password.js'

/** A wrong password counts as a failed login, so a borrowed session is no way to guess it. */
export async function deleteAccount(core: Core, user: User, password: string, address: string): Promise<void> {
  const account = await checkPassword(core, { username: user.email, password }, address)
  if (account?.id !== user.id) throw new WingnoteError('invalid_input', 'Password is incorrect.')
  const { id, email, isVerified } = account

  await endBillingThen(core, id, () =>
    core.db.transaction(async (tx) => {
      // Every row with a user id goes with it.
      await tx.delete(users).where(eq(users.id, id))
      // Otherwise what is held under the address may be someone else's.
      if (!isVerified) return
      await tx.delete(subscribers).where(eq(subscribers.email, email))
      await tx.delete(contactMessages).where(eq(contactMessages.email, email))
      await tx.delete(outbox).where(eq(outbox.replyTo, email))
    }),
  )
}
