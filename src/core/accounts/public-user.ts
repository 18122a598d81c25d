import type { User } from '../../contract/user.js'
import { users } from '../../db/schema.js'

export const publicColumns = {
  id: users.id,
  username: users.username,
  email: users.email,
  phoneNumber: users.phoneNumber,
  isVerified: users.isVerified,
  createdAt: users.createdAt,
}

export function publicUser(row: Pick<typeof users.$inferSelect, keyof typeof publicColumns>): User {
  const { id, username, email, phoneNumber, isVerified, createdAt } = row
  return { id, username, email, phoneNumber, isVerified, isPhoneVerified: false, createdAt: createdAt.toISOString() }
}
