import { sql } from 'drizzle-orm'
import type { Database } from '../database.js'
import { appliedMigrations, applyMigrations, journal, lockSchema } from '../migrate.js'
import { tablesAt } from '../tables-at.js'
import { type Contents, damaged, type Lines, readBackup } from './format.js'

/**
 * Replaces Wingnote's tables with those of a backup, wholly or not at all. `beforehand` sees the last of the old ones.
 * Later migrations are left to the next start, so that the release which took the backup can still open it.
 */
export function replaceData(
  db: Database,
  lines: Lines,
  beforehand: (tx: Database) => Promise<void>,
): Promise<Contents> {
  return db.transaction(async (tx) => {
    await lockSchema(tx)
    const old = tablesAt((await appliedMigrations(tx)).length).map((table) => sql.identifier(table))
    for (const table of old) await tx.execute(sql`lock table ${table}`)
    await beforehand(tx)
    await tx.execute(sql`drop table if exists ${sql.join([...old, journal], sql`, `)}`)
    return load(tx, lines)
  })
}

function load(tx: Database, lines: Lines): Promise<Contents> {
  let tables: string[] = []
  return readBackup(lines, {
    async begin({ migrations }) {
      tables = tablesAt(migrations.length)
      await applyMigrations(tx, migrations.length)
    },
    async rows(name, rows) {
      if (!tables.includes(name)) throw damaged()
      const table = sql.identifier(name)
      const source = sql`jsonb_populate_recordset(null::public.${table}, ${`[${rows.join()}]`}::text::jsonb)`
      await tx.execute(sql`insert into ${table} overriding system value select * from ${source}`)
    },
    async end({ sequences }) {
      for (const { table, column, last } of sequences) {
        if (!tables.includes(table)) throw damaged()
        await tx.execute(sql`select setval(pg_get_serial_sequence(${table}, ${column}), ${last}::text::bigint)`)
      }
      for (const table of tables) await tx.execute(sql`analyze ${sql.identifier(table)}`)
    },
  })
}
