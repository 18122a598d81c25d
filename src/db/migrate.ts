import { fileURLToPath } from 'node:url'
import type { PgliteDatabase } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'

export function applyMigrations(db: PgliteDatabase): Promise<void> {
  return migrate(db, { migrationsFolder: fileURLToPath(new URL('migrations', import.meta.url)) })
}
