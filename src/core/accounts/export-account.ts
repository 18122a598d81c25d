import { eq, getTableColumns } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { User } from '../../contract/user.js'
import type { Database } from '../../db/database.js'
import {
  aboutMe,
  contactMessages,
  grants,
  mailTokens,
  matches,
  outbox,
  savedReplies,
  sessions,
  subscribers,
  subscriptions,
  uses,
} from '../../db/schema.js'
import type { Core } from '../core.js'

/** Each section of the export, and the column that finds its rows. A test holds these to the schema. */
export const heldByUserId = {
  aboutMe: aboutMe.userId,
  savedReplies: savedReplies.userId,
  matches: matches.userId,
  billing: subscriptions.userId,
  grants: grants.userId,
  uses: uses.userId,
  sessions: sessions.userId,
  mailedLinks: mailTokens.userId,
  unsentMail: outbox.userId,
}

/** Anyone can register any address, so these are the account's only once it is verified. */
export const heldByAddress = { mailingLists: subscribers.email, contactMessages: contactMessages.email }

const unverifiedNote = 'Verify your email to include the waitlist, the newsletter and contact messages.'

export function exportAccount({ db, now }: Core, user: User): Promise<Record<string, unknown>> {
  return db.transaction(async (tx) => ({
    exportedAt: now(),
    user,
    ...(await sectionsOf(heldByUserId, user.id, tx)),
    ...(user.isVerified ? await sectionsOf(heldByAddress, user.email, tx) : { note: unverifiedNote }),
  }))
}

async function sectionsOf(keys: Record<string, PgColumn>, owner: number | string, tx: Database): Promise<object> {
  const sections: Record<string, unknown[]> = {}
  for (const [section, key] of Object.entries(keys)) {
    const columns = Object.entries(getTableColumns(key.table) as Record<string, PgColumn>)
    const shown = columns.filter(([name]) => name !== 'userId' && !name.endsWith('Hash'))
    sections[section] = await tx.select(Object.fromEntries(shown)).from(key.table).where(eq(key, owner))
  }
  return sections
}
