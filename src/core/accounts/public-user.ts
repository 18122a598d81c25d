import type { User } from '../../contract/user.js'
import type { users } from '../../db/schema.js'

export function publicUser(row: typeof users.$inferSelect): User {
  const { id, username, email, phoneNumber, isVerified, createdAt } = row
  return { id, username, email, phoneNumber, isVerified, isPhoneVerified: false, createdAt: createdAt.toISOString() }
}
