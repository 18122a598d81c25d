import type { Logger } from 'pino'
import { type Core, createCore } from '../core/core.js'
import { startOutbox } from '../core/mail/outbox.js'
import { openEmbeddedDatabase } from '../db/embedded-database.js'
import type { Engine } from '../engine/engine.js'
import { openMailer } from '../gateways/mail/mailer.js'
import { openPayments } from '../gateways/payments/payments.js'
import { createApp } from '../server/create-app.js'
import type { Pages } from '../server/routes/pages.js'
import { startHousekeeping, startReconciling } from './housekeeping.js'
import { listen, type RunningServer } from './listen.js'
import { packageVersion } from './package-root.js'
import type { Settings } from './settings.js'

interface Parts {
  engine: Engine
  pages?: Pages
  log: Logger
  /** Shows the operator a line that is not for the log. */
  print: (line: string) => void
  now: () => Date
}

export interface RunningApp extends RunningServer {
  core: Core
}

/** Opens the database, connects it to the given parts and listens. */
export async function startApp(settings: Settings, { pages, print, ...parts }: Parts): Promise<RunningApp> {
  const { log } = parts
  const version = packageVersion()
  const database = await openEmbeddedDatabase(settings.dataDir)
  try {
    const mailer = openMailer(settings.mail, print)
    const core: Core = await createCore({
      ...parts,
      db: database.db,
      mailer,
      payments: settings.stripe && openPayments(settings.stripe),
      rules: settings,
      // The port may be the system's choice, so it is known only once listening.
      siteUrl: () => settings.publicUrl ?? server.url,
    })
    const server = await listen(createApp({ core, site: settings, log, version, pages }), settings.host, settings.port)
    const chores = [startHousekeeping(core, database, log), startReconciling(core), startOutbox(core)]

    const shutDown = async (): Promise<void> => {
      core.queue.close()
      await server.close()
      await Promise.all(chores.map((stop) => stop()))
      mailer.close()
      await database.close()
    }
    let closing: Promise<void> | undefined
    return { core, url: server.url, close: () => (closing ??= shutDown()) }
  } catch (error) {
    await database.close()
    throw error
  }
}
