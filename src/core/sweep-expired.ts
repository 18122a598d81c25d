import { lte } from 'drizzle-orm'
import { loginFailures, sessions, trialUses } from '../db/schema.js'
import type { Core } from './core.js'

/** Only frees space: every query already ignores an expired row. */
export async function sweepExpired({ db, now }: Pick<Core, 'db' | 'now'>): Promise<void> {
  for (const table of [sessions, loginFailures, trialUses]) await db.delete(table).where(lte(table.expiresAt, now()))
}
