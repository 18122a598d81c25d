import { and, eq, gt, type SQL } from 'drizzle-orm'
import type { Database } from '../../db/database.js'
import { type MailKind, mailTokens, type outbox } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after } from '../durations.js'
import { hashOf, newToken } from '../tokens.js'
import { mailKinds } from './kinds.js'

/** The token for a mail's button, if its kind has one. It exists in that mail alone. */
export async function mintToken(
  { now }: Core,
  { kind, userId, subscriberId }: typeof outbox.$inferSelect,
  tx: Database,
): Promise<string | undefined> {
  const { linkMs } = mailKinds[kind]
  if (!linkMs) return undefined
  const token = newToken()
  const expiresAt = after(now(), linkMs)
  await tx.insert(mailTokens).values({ tokenHash: hashOf(token), kind, userId, subscriberId, expiresAt })
  return token
}

/** The condition that finds a token's row, if it is of this kind and still works. */
export function isLiveToken({ now }: Core, kind: MailKind, token: string): SQL | undefined {
  return and(eq(mailTokens.tokenHash, hashOf(token)), eq(mailTokens.kind, kind), gt(mailTokens.expiresAt, now()))
}
