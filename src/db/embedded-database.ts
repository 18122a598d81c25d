import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { saveBackup } from './backup/file.js'
import { removeOldUpgradeBackups, upgradeBackupFile } from './backup/folder.js'
import { BackupError } from './backup/format.js'
import { createDatabase, removeDrafts } from './create-database.js'
import { claimDataFolder, DataFolderError, type Holder } from './data-folder.js'
import type { OpenDatabase } from './database.js'
import { applyMigrations, migrationState, NewerDatabase } from './migrate.js'
import { openReopeningPglite } from './reopening-pglite.js'

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database')

/** Migrates it, unless it is wanted `asItIs`. */
export async function openEmbeddedDatabase(
  dataDir: string,
  { asItIs = false, holder }: { asItIs?: boolean; holder?: Holder } = {},
): Promise<OpenDatabase> {
  const letGo = claimDataFolder(dataDir, holder)
  const folder = databaseFolder(dataDir)
  try {
    if (existsSync(folder)) removeDrafts(folder)
    else await createDatabase(folder)
    const { client, upgradeBackup } = await openClient(dataDir, asItIs)
    return {
      db: drizzle(client),
      isShared: false,
      warnings: [],
      upgradeBackup,
      // PGlite runs no background workers: without this, dead rows and the write-ahead log grow for ever.
      async maintain() {
        await client.exec('vacuum (analyze)')
        await client.exec('checkpoint')
        removeOldUpgradeBackups(dataDir)
      },
      close: () => client.close().finally(letGo),
    }
  } catch (error) {
    letGo()
    throw error
  }
}

async function openClient(dataDir: string, asItIs: boolean): Promise<{ client: PGlite; upgradeBackup?: string }> {
  const folder = databaseFolder(dataDir)
  let client: PGlite | undefined
  try {
    client = await openReopeningPglite(folder)
    const db = drizzle(client)
    const { applied, pending } = await migrationState(db)
    if (asItIs || pending === 0) return { client }
    const upgradeBackup = upgradeBackupFile(dataDir, applied)
    await saveBackup(db, upgradeBackup)
    await applyMigrations(db)
    return { client, upgradeBackup }
  } catch (cause) {
    await client?.close()
    if (cause instanceof NewerDatabase) throw cause
    if (cause instanceof BackupError) {
      throw new DataFolderError(`${cause.message} The database is not upgraded without one, and is as it was.`)
    }
    throw new DataFolderError(
      `The database in ${folder} could not be opened. Check that this user owns it and that the disk has room. ` +
        'If it is damaged, move it away, then restore a copy with `wingnote restore` or start with no accounts.',
      { cause },
    )
  }
}
