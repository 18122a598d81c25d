import { createEngine } from '../engine/create-engine.js'
import type { Model } from '../engine/models/model.js'
import { createLog } from '../server/log.js'
import type { RunningServer } from './listen.js'
import { loadPages } from './load-pages.js'
import { type Settings, SettingsError } from './settings.js'
import { startApp } from './start-app.js'

/** Serves the API and the pages. What stops it from starting is thrown with a message for the operator. */
export async function startServer(settings: Settings, model: Model): Promise<RunningServer> {
  refuseUnsupported(settings)
  const pages = await loadPages(settings)
  const print = (line: string): void => void process.stderr.write(`${line}\n`)
  return startApp(settings, { engine: createEngine(model), pages, log: createLog(), print, now: () => new Date() })
}

/** Ignoring it would put data where nobody expects it. */
function refuseUnsupported({ databaseUrl }: Settings): void {
  if (databaseUrl) {
    throw new SettingsError('DATABASE_URL is set, but this version has only the embedded database. Unset it.')
  }
}
