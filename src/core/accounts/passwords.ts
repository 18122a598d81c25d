import { hash, verify } from '@node-rs/argon2'

/** OWASP's minimum for Argon2id, which is the library's default variant. */
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

// Keyboards differ in whether "é" is one code point or two, so both are normalised.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize(), cost)
}

/** Does the same work when there is no hash, so the time taken does not tell whether an account exists. */
export async function passwordMatches(password: string, passwordHash: string | undefined): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize())
  await hashPassword(password)
  return false
}
