import { sql } from 'drizzle-orm'
import type { Database } from '../database.js'
import { rowsOf } from '../rows-of.js'
import { PostgresError } from './cannot-use.js'

export const applicationNames = { server: 'wingnote', maintenance: 'wingnote maintenance' }

/** In the address, and last, since a name that the operator put there would override any other. */
export const underName = (url: string, name: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}application_name=${encodeURIComponent(name)}`

/** A running server always has a connection, since it looks at the outbox every second. */
export async function requireNoServers(db: Database): Promise<void> {
  const connections = await rowsOf(
    db,
    sql`select from pg_stat_activity where datname = current_database()
        and application_name = ${applicationNames.server} and pid <> pg_backend_pid()`,
  )
  if (connections.length === 0) return
  throw new PostgresError('A Wingnote server is using the database of DATABASE_URL. Stop every server first.')
}
