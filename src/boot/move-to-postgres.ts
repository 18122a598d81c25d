import { withDump } from '../db/backup/dump.js'
import type { Contents } from '../db/backup/format.js'
import { replaceData } from '../db/backup/load.js'
import type { Database } from '../db/database.js'
import { holdsData } from '../db/holds-data.js'
import { placeOf } from '../db/postgres/cannot-use.js'
import { withDatabaseAsItIs } from './open-database.js'
import { type Settings, SettingsError } from './settings.js'

/** Copies the embedded database into the PostgreSQL that the settings name. The embedded one is left as it is. */
export async function moveToPostgres(settings: Settings): Promise<Contents & { place: string }> {
  if (!settings.databaseUrl) throw new SettingsError('Set DATABASE_URL to the PostgreSQL database to move the data to.')
  const place = placeOf(settings.databaseUrl)
  async function requireEmpty(tx: Database): Promise<void> {
    if (!(await holdsData(tx))) return
    throw new SettingsError(`There is already data at ${place}, so nothing was moved. Name an empty database.`)
  }

  const contents = await withDatabaseAsItIs({ dataDir: settings.dataDir }, { mustExist: true }, (source) =>
    withDatabaseAsItIs(settings, { alone: true }, (target) =>
      withDump(source, (lines) => replaceData(target, lines, requireEmpty)),
    ),
  )
  return { ...contents, place }
}
