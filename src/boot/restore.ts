import { join } from 'node:path'
import { dump } from '../db/backup/dump.js'
import { readLines, writeLines } from '../db/backup/file.js'
import { backupFolder, datedName } from '../db/backup/folder.js'
import { type Contents, readBackup } from '../db/backup/format.js'
import { replaceData } from '../db/backup/load.js'
import { holdsData } from '../db/holds-data.js'
import { withDatabaseAsItIs } from './open-database.js'
import type { Settings } from './settings.js'

export interface Restored extends Contents {
  /** The backup of what was there, if anything was. */
  replaced?: string
}

export async function restore(settings: Settings, file: string): Promise<Restored> {
  // Read to the end first, so that a bad file does not so much as create a database.
  await readBackup(readLines(file))
  let replaced: string | undefined
  const contents = await withDatabaseAsItIs(settings, { alone: true }, (db) =>
    replaceData(db, readLines(file), async (tx) => {
      if (!(await holdsData(tx))) return
      replaced = join(backupFolder(settings.dataDir), datedName('before-restore'))
      await writeLines(dump(tx), replaced)
    }),
  )
  return { ...contents, replaced }
}
