import { fileURLToPath } from 'node:url'
import { sql } from 'drizzle-orm'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import type { PgliteDatabase } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import type { Database } from './database.js'
import { rowsOf } from './rows-of.js'

const config = { migrationsFolder: fileURLToPath(new URL('migrations', import.meta.url)) }

export class NewerDatabase extends Error {
  override readonly name = 'NewerDatabase'

  constructor() {
    super(
      'The database was made by a newer release of Wingnote, and has been left as it is. ' +
        'Run that release, or restore a backup from before the upgrade.',
    )
  }
}

/** How many of this release's migrations the database has had, and still needs. Throws if it has had any other. */
export async function migrationState(db: Database): Promise<{ applied: number; pending: number }> {
  const known = readMigrationFiles(config).map(({ folderMillis }) => folderMillis)
  const applied = await appliedMigrations(db)
  if (applied.some((time) => !known.includes(time))) throw new NewerDatabase()
  return { applied: applied.length, pending: known.length - applied.length }
}

export async function applyMigrations(db: Database): Promise<void> {
  // Drizzle has one migrator for every PostgreSQL driver, under each one's types.
  if ((await migrationState(db)).pending > 0) await migrate(db as PgliteDatabase, config)
}

/** By the time each was written: its hash changes with a checkout's line endings. */
async function appliedMigrations(db: Database): Promise<number[]> {
  const journal = 'drizzle.__drizzle_migrations'
  if ((await rowsOf(db, sql`select where to_regclass(${journal}) is not null`)).length === 0) return []
  const rows = await rowsOf<{ created_at: string | number }>(db, sql`select created_at from ${sql.raw(journal)}`)
  return rows.map((row) => Number(row.created_at))
}
