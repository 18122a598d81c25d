import { and, eq, inArray } from 'drizzle-orm'
import type { User } from '../../contract/user.js'
import type { Database } from '../../db/database.js'
import { users } from '../../db/schema.js'
import type { Core } from '../core.js'

/** Anyone can register any address, so it counts only once it is verified. */
export function isOperator({ rules }: Core, user: User | undefined): boolean {
  return user?.isVerified === true && rules.operatorEmails.includes(user.email)
}

/** Those of these addresses that have no verified account. */
export async function unverifiedAmong(db: Database, emails: string[]): Promise<string[]> {
  const verified = await db
    .select({ email: users.email })
    .from(users)
    .where(and(inArray(users.email, emails), eq(users.isVerified, true)))
  return emails.filter((email) => !verified.some((user) => user.email === email))
}
