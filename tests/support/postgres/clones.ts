// With TEST_DATABASE=postgres, each test's data folder is paired with a PostgreSQL database of its own.
import { execFileSync } from 'node:child_process'
import { createDatabaseAt, postgresProgram, query } from './server.js'

/** Set by the global setup. */
const serverUrl = process.env.TEST_POSTGRES_URL
const clones = new Map<string, string>()

export const onPostgres = serverUrl !== undefined
export const template = 'migrated'

export async function cloneFor(dataDir: string) {
  clones.set(dataDir, await createDatabaseAt(serverUrl, `template ${template}`))
  return dataDir
}

/** What a server or a command needs, besides the folder, to find its data. */
export const databaseSettings = (dataDir?: string) => (clones.has(dataDir) ? { DATABASE_URL: clones.get(dataDir) } : {})

export function dumpOfClone(dataDir: string) {
  const url = clones.get(dataDir)
  return url
    ? execFileSync(postgresProgram('pg_dump'), ['--data-only', url], { encoding: 'utf8', maxBuffer: 2 ** 28 })
    : ''
}

export async function dropClone(dataDir: string) {
  const url = clones.get(dataDir)
  clones.delete(dataDir)
  if (url) await query(serverUrl, `drop database ${new URL(url).pathname.slice(1)} with (force)`)
}
