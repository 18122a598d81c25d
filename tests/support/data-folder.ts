import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { createDatabase } from '../../src/db/create-database.js'
import { cloneFor, dumpOfClone, onPostgres } from './postgres/clones.js'

const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

export const makeFolder = () => mkdtempSync(join(tmpdir(), 'wingnote-test-'))
export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })

/** An empty folder that goes when the test ends. */
export function scratchFolder() {
  const folder = makeFolder()
  onTestFinished(() => removeFolder(folder))
  return folder
}

/** Gives a data folder a migrated database of the kind that this run is on. */
export const withTestDatabase = (dataDir: string) => (onPostgres ? cloneFor(dataDir) : withDatabase(dataDir))

/** Puts a migrated embedded database in a data folder. Creating one takes seconds, so it is copied from a template. */
export async function withDatabase(dataDir: string) {
  cpSync(await template(), join(dataDir, 'database'), { recursive: true })
  return dataDir
}

async function template() {
  const version = createHash('sha256')
    .update(readFileSync(inPackage('src/db/migrations/meta/_journal.json')))
    .update(readFileSync(inPackage('node_modules/@electric-sql/pglite/package.json')))
    .digest('hex')
  const cache = inPackage('node_modules/.cache/wingnote')
  const folder = join(cache, `database-${version.slice(0, 12)}`)
  mkdirSync(cache, { recursive: true })
  if (!existsSync(folder)) await createDatabase(folder)
  return folder
}

/** Whether the text is anywhere in the folder's files, the write-ahead log included, or in its PostgreSQL database. */
export function isStoredIn(folder: string, text: string) {
  if (dumpOfClone(folder).includes(text)) return true
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .some((file) => readFileSync(join(file.parentPath, file.name)).includes(text))
}
