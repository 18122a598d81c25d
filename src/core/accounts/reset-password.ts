import { and, eq } from 'drizzle-orm'
import type { ResetPasswordRequest } from '../../contract/account-requests.js'
import { WingnoteError } from '../../contract/errors.js'
import { mailTokens, outbox, sessions, users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { isLiveToken } from '../mail/mail-tokens.js'
import { queueMail } from '../mail/queue-mail.js'
import { passwordChangedLetter } from './letters.js'
import { forgetFailures } from './login-throttle.js'
import { hashPassword } from './passwords.js'
import { foldCase } from './sign-in-name.js'

/** Ends every session and every other reset link, and signs nobody in. */
export async function resetPassword(
  core: Core,
  { token, password }: ResetPasswordRequest,
  address: string,
): Promise<void> {
  // Looked up first, so that a made-up token costs no hashing.
  const [link] = await core.db
    .select()
    .from(mailTokens)
    .where(isLiveToken(core, 'reset', token))
  const userId = link?.userId
  if (!userId) throw deadLink()
  const passwordHash = await hashPassword(core, password)

  await core.db.transaction(async (tx) => {
    // The user's row is locked first, so of several resets at once only one still finds its token.
    const [account] = await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning()
    if (!account || (await tx.$count(mailTokens, isLiveToken(core, 'reset', token))) === 0) throw deadLink()

    await tx.delete(outbox).where(and(eq(outbox.userId, userId), eq(outbox.kind, 'reset')))
    await tx.delete(mailTokens).where(and(eq(mailTokens.userId, userId), eq(mailTokens.kind, 'reset')))
    await tx.delete(sessions).where(eq(sessions.userId, userId))
    for (const name of new Set([account.email, await foldCase(tx, account.username)])) {
      await forgetFailures(core, { name, address }, tx)
    }
    await queueMail(core, { to: account.email, userId, letter: passwordChangedLetter }, tx)
  })
}

function deadLink(): WingnoteError {
  return new WingnoteError(
    'invalid_input',
    'This reset link is invalid, has expired or was already used. Request a new one.',
  )
}
