import { existsSync } from 'node:fs'
import type { OpenDatabase } from '../db/database.js'
import { databaseFolder, openEmbeddedDatabase } from '../db/embedded-database.js'
import { openPostgres, type PostgresOptions } from '../db/postgres/postgres-database.js'
import { type Settings, SettingsError } from './settings.js'

export type OpenOptions = PostgresOptions

/** PostgreSQL if the settings name one, or else the embedded database, migrated either way. */
export async function openDatabase(
  { databaseUrl, dataDir }: Settings,
  options: OpenOptions = {},
): Promise<OpenDatabase> {
  if (databaseUrl) return openPostgres(databaseUrl, options)
  if (options.mustExist) requireEmbedded(dataDir)
  return openEmbeddedDatabase(dataDir)
}

export function requireEmbedded(dataDir: string): void {
  if (existsSync(databaseFolder(dataDir))) return
  throw new SettingsError(`There is no database in ${dataDir}. Set WINGNOTE_DATA_DIR as for the server.`)
}
