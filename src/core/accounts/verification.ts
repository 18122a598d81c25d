import { and, eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import type { User } from '../../contract/user.js'
import type { Database } from '../../db/database.js'
import { mailTokens, outbox, users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { rateLimited } from '../limits/rate-limited.js'
import { isLiveToken } from '../mail/mail-tokens.js'
import { queueMail } from '../mail/queue-mail.js'
import { waitForRoom } from '../mail/recipient-cap.js'
import { verificationLetter } from './letters.js'

export function queueVerification(core: Core, user: Pick<User, 'id' | 'email'>, tx: Database): Promise<void> {
  return queueMail(core, { kind: 'verification', to: user.email, userId: user.id, letter: verificationLetter }, tx)
}

/** Earlier links stay good: people open whichever mail they find first. */
export async function resendVerification(core: Core, user: User): Promise<void> {
  await core.db.transaction(async (tx) => {
    const [account] = await tx.select().from(users).where(eq(users.id, user.id)).for('no key update')
    if (!account || account.isVerified) return
    const waitMs = await waitForRoom(core, account.email, tx)
    if (waitMs > 0) throw rateLimited('emails to your address', waitMs)
    await queueVerification(core, account, tx)
  })
}

/** The token is not spent, because a mail scanner may open the link before its owner does. */
export async function verifyEmail(core: Core, token: string): Promise<void> {
  await core.db.transaction(async (tx) => {
    const [link] = await tx
      .select()
      .from(mailTokens)
      .where(isLiveToken(core, 'verification', token))
    if (!link?.userId) {
      throw new WingnoteError(
        'invalid_input',
        'This verification link is invalid or has expired. Log in to get a new one.',
      )
    }
    await tx.update(users).set({ isVerified: true }).where(eq(users.id, link.userId))
    await tx.delete(outbox).where(and(eq(outbox.userId, link.userId), eq(outbox.kind, 'verification')))
  })
}
