import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { createDatabase, removeDrafts } from './create-database.js'
import { claimDataFolder, DataFolderError } from './data-folder.js'
import type { Database } from './database.js'
import { openDurablePglite } from './durable-pglite.js'
import { applyMigrations } from './migrate.js'

export interface EmbeddedDatabase {
  db: Database
  /** PGlite runs no background workers: unless this is called, dead rows and the write-ahead log grow for ever. */
  maintain(): Promise<void>
  close(): Promise<void>
}

export async function openEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  const letGo = claimDataFolder(dataDir)
  const folder = join(dataDir, 'database')
  try {
    if (existsSync(folder)) removeDrafts(folder)
    else await createDatabase(folder)
    const client = await openMigrated(folder)
    return {
      db: drizzle(client),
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
    throw new DataFolderError(
      `The database in ${folder} could not be opened. Check that this user owns it and that the disk has room. ` +
        'If it is damaged, restore a copy, or move it away to start with no accounts.',
      { cause },
    )
  }
}
