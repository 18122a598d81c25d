import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { createDatabase, removeDrafts } from './create-database.js'
import { claimDataFolder, DataFolderError } from './data-folder.js'
import type { OpenDatabase } from './database.js'
import { openDurablePglite } from './durable-pglite.js'
import { applyMigrations, NewerDatabase } from './migrate.js'

export const databaseFolder = (dataDir: string): string => join(dataDir, 'database')

export async function openEmbeddedDatabase(dataDir: string): Promise<OpenDatabase> {
  const letGo = claimDataFolder(dataDir)
  const folder = databaseFolder(dataDir)
  try {
    if (existsSync(folder)) removeDrafts(folder)
    else await createDatabase(folder)
    const client = await openMigrated(folder)
    return {
      db: drizzle(client),
      isShared: false,
      warnings: [],
      // PGlite runs no background workers: without this, dead rows and the write-ahead log grow for ever.
      async maintain() {
        await client.exec('vacuum (analyze)')
        await client.exec('checkpoint')
      },
      close: () => client.close().finally(letGo),
    }
  } catch (error) {
    letGo()
    throw error
  }
}

async function openMigrated(folder: string): Promise<PGlite> {
  let client: PGlite | undefined
  try {
    client = await openDurablePglite(folder)
    await applyMigrations(drizzle(client))
    return client
  } catch (cause) {
    await client?.close()
    if (cause instanceof NewerDatabase) throw cause
    throw new DataFolderError(
      `The database in ${folder} could not be opened. Check that this user owns it and that the disk has room. ` +
        'If it is damaged, restore a copy, or move it away to start with no accounts.',
      { cause },
    )
  }
}
