import type { Logger } from 'pino'
import { createCore } from '../core/core.js'
import { openEmbeddedDatabase } from '../db/embedded-database.js'
import type { Engine } from '../engine/engine.js'
import { createApp } from '../server/create-app.js'
import type { Pages } from '../server/routes/pages.js'
import { startHousekeeping } from './housekeeping.js'
import { listen, type RunningServer } from './listen.js'
import { packageVersion } from './package-root.js'
import type { Settings } from './settings.js'

interface Parts {
  engine: Engine
  pages?: Pages
  log: Logger
  now: () => Date
}

/** Opens the database, connects it to the given parts and listens. */
export async function startApp(settings: Settings, { engine, pages, log, now }: Parts): Promise<RunningServer> {
  const version = packageVersion()
  const database = await openEmbeddedDatabase(settings.dataDir)
  try {
    const core = await createCore({ db: database.db, engine, rules: settings, now })
    const server = await listen(createApp({ core, site: settings, log, version, pages }), settings.host, settings.port)
    const stopHousekeeping = startHousekeeping(core, database, log)

    const shutDown = async (): Promise<void> => {
      core.queue.close()
      await server.close()
      await stopHousekeeping()
      await database.close()
    }
    let closing: Promise<void> | undefined
    return { url: server.url, close: () => (closing ??= shutDown()) }
  } catch (error) {
    await database.close()
    throw error
  }
}
