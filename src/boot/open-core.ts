import type { Logger } from 'pino'
import { type Core, createCore } from '../core/core.js'
import { type EmbeddedDatabase, openEmbeddedDatabase } from '../db/embedded-database.js'
import type { Engine } from '../engine/engine.js'
import { openMailer } from '../gateways/mail/mailer.js'
import { openPayments } from '../gateways/payments/payments.js'
import { type Settings, SettingsError } from './settings.js'

export interface CoreParts {
  engine: Engine
  log: Logger
  /** Shows the operator a line that is not for the log. */
  print: (line: string) => void
  now: () => Date
  siteUrl: () => string
}

export interface OpenCore {
  core: Core
  database: EmbeddedDatabase
  close(): Promise<void>
}

/** Opens the database and the gateways that the settings name. */
export async function openCore(settings: Settings, { print, ...parts }: CoreParts): Promise<OpenCore> {
  // Ignoring it would put data where nobody expects it.
  if (settings.databaseUrl) {
    throw new SettingsError('DATABASE_URL is set, but this version has only the embedded database. Unset it.')
  }
  const database = await openEmbeddedDatabase(settings.dataDir)
  try {
    const mailer = openMailer(settings.mail, print)
    const payments = settings.stripe && openPayments(settings.stripe)
    const core = await createCore({ ...parts, db: database.db, mailer, payments, rules: settings })
    return {
      core,
      database,
      close() {
        mailer.close()
        return database.close()
      },
    }
  } catch (error) {
    await database.close()
    throw error
  }
}
