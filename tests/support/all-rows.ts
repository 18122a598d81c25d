import type { Database } from '../../src/db/database.js'

/** The rows of every table that the database itself lists, in a form and order that both databases share. */
export function allRows(db: Database) {
  return db.transaction(async (tx) => {
    const read = async (query: string) => (await tx.execute(query)).rows
    await read("set local time zone 'UTC'")
    const rows: Record<string, object[]> = {}
    for (const { tablename } of await read("select tablename from pg_tables where schemaname = 'public'")) {
      const stored = await read(`select to_jsonb(t.*) as row from "${tablename}" t order by (t.*)::text collate "C"`)
      rows[tablename] = stored.map(({ row }) => row)
    }
    return rows
  })
}
