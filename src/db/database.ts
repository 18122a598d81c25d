import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

/** Any of Drizzle's PostgreSQL drivers, or a transaction. Inside a transaction use only that: PGlite would hang. */
export type Database = PgDatabase<PgQueryResultHKT>

export interface OpenDatabase {
  db: Database
  /** Whether other processes may be using it too. */
  isShared: boolean
  /** What the operator should know about how it is set up. */
  warnings: string[]
  /** The backup that was taken before migrating it, if it has just been migrated. */
  upgradeBackup?: string
  /** The upkeep that the database does not do by itself. */
  maintain(): Promise<void>
  close(): Promise<void>
}
