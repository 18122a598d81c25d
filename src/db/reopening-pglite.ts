import { statfsSync } from 'node:fs'
import type { PGlite } from '@electric-sql/pglite'
import { openDurablePglite } from './durable-pglite.js'
import { DatabaseOutage, DiskFull } from './outage.js'

/** Recovery writes a checkpoint, and may begin a new 16 MB file of the write-ahead log. */
const bytesToRecover = 40 * 2 ** 20

/**
 * PostgreSQL stops itself when it cannot write its log, and PGlite has nothing to start it again. This does, at the
 * first call after there is room. It has only the methods that Drizzle and the upkeep use.
 */
export async function openReopeningPglite(folder: string): Promise<PGlite> {
  let client: Promise<PGlite> | undefined
  const forget = (): void => {
    client = undefined
  }

  async function reopen(): Promise<PGlite> {
    const { bavail, bsize } = statfsSync(folder)
    if (bavail * bsize < bytesToRecover) throw new DiskFull()
    return openDurablePglite(folder, forget).catch((cause) => {
      throw new DatabaseOutage('The embedded database did not start again.', { cause })
    })
  }
  function running(): Promise<PGlite> {
    client ??= reopen().catch((error) => {
      forget()
      throw error
    })
    return client
  }

  client = Promise.resolve(await openDurablePglite(folder, forget))
  const methods: Pick<PGlite, 'query' | 'exec' | 'transaction' | 'close'> = {
    query: async (...args) => (await running()).query(...args),
    exec: async (...args) => (await running()).exec(...args),
    transaction: async (work) => (await running()).transaction(work),
    async close() {
      const last = client
      client = Promise.reject(new DatabaseOutage('The embedded database is closed.'))
      client.catch(() => {})
      await (await last?.catch(() => undefined))?.close()
    },
  }
  return methods as PGlite
}
