import { existsSync } from 'node:fs'
import type { Database, OpenDatabase } from '../db/database.js'
import { databaseFolder, openEmbeddedDatabase } from '../db/embedded-database.js'
import { holdsData } from '../db/holds-data.js'
import { cannotUse } from '../db/postgres/cannot-use.js'
import { requireNoServers } from '../db/postgres/other-servers.js'
import { openPostgres, type PostgresOptions } from '../db/postgres/postgres-database.js'
import { withoutValues } from '../db/without-values.js'
import { type Settings, SettingsError } from './settings.js'

export type OpenOptions = PostgresOptions
type Place = Pick<Settings, 'databaseUrl' | 'dataDir'>

/** PostgreSQL if the settings name one, or else the embedded database. */
export async function openDatabase({ databaseUrl, dataDir }: Place, options: OpenOptions = {}): Promise<OpenDatabase> {
  if (databaseUrl) return openPostgres(databaseUrl, options)
  if (options.mustExist) requireEmbedded(dataDir)
  // Only a server both creates and migrates.
  const holder = options.mustExist || options.asItIs ? 'command' : 'server'
  return openEmbeddedDatabase(dataDir, { ...options, holder })
}

function requireEmbedded(dataDir: string): void {
  if (existsSync(databaseFolder(dataDir))) return
  throw new SettingsError(`There is no database in ${dataDir}. Set WINGNOTE_DATA_DIR as for the server.`)
}

/** For work on the whole database, which must not migrate it. With `alone`, a running server is refused. */
export async function withDatabaseAsItIs<Result>(
  place: Place,
  { mustExist, alone }: { mustExist?: boolean; alone?: boolean },
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const { db, isShared, close } = await openDatabase(place, { mustExist, asItIs: true })
  try {
    if (alone && isShared) await requireNoServers(db)
    return await work(db)
  } catch (error) {
    throw withoutValues(error, (cause) =>
      place.databaseUrl
        ? cannotUse(place.databaseUrl, cause)
        : new Error(`The database in ${databaseFolder(place.dataDir)} failed: ${cause.message}.`),
    )
  } finally {
    await close()
  }
}

/** Setting DATABASE_URL moves nothing, so every account would seem to be gone. */
export async function leftBehindWarnings({ dataDir }: Place, { db, isShared }: OpenDatabase): Promise<string[]> {
  if (!isShared || !existsSync(databaseFolder(dataDir)) || (await holdsData(db))) return []
  return [
    `PostgreSQL is empty, and ${dataDir} has a database. To keep its data, stop and run wingnote move-to-postgres.`,
  ]
}
