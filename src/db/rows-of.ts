import type { SQL } from 'drizzle-orm'
import type { Database } from './database.js'

/** Both drivers answer raw SQL with `rows`, which the type that they share does not know. */
export async function rowsOf<Row>(db: Database, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows
}
