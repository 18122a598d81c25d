import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

/** Any of Drizzle's PostgreSQL drivers, or a transaction. Inside a transaction use only that: PGlite would hang. */
export type Database = PgDatabase<PgQueryResultHKT>
