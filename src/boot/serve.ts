import { createEngine } from '../engine/create-engine.js'
import { read } from '../engine/reader/read.js'
import { screenInThreads } from '../engine/safety/screen-threads.js'
import { createLog } from '../server/log.js'
import { launchWarnings } from './launch-warnings.js'
import { loadPages } from './load-pages.js'
import type { Chooser } from './models/chooser.js'
import { type RunningApp, startApp } from './start-app.js'

/** Serves the API and the pages. What stops it from starting is thrown with a message for the operator. */
export async function startServer(chooser: Chooser): Promise<RunningApp> {
  const { settings, writer } = chooser
  // A log on a full disk loses its lines, and must not take the server with it.
  process.stderr.on('error', () => {})
  const pages = await loadPages(settings)
  const print = (line: string): void => void process.stderr.write(`${line}\n`)
  for (const warning of launchWarnings(settings)) print(`WARNING: ${warning}`)
  // The reader takes a moment to load, which no user should wait for.
  await read({ text: 'hello' })
  const engine = createEngine(writer, screenInThreads())
  return startApp(settings, { engine, chooser, pages, log: createLog(), print, now: () => new Date() })
}
