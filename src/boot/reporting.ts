import type { Core } from '../core/core.js'
import { reportEveryMs, reportLoad, withdrawReport } from '../core/operating/servers.js'
import { isOutage } from '../db/outage.js'
import { repeat } from './repeat.js'

/** Keeps this server's part of the operator's figures up to date. Returns the way to stop, which saves the last. */
export function startReporting(core: Core): () => Promise<void> {
  const onError = (error: unknown): void => {
    // Requests log an outage already, and the counts wait for its end.
    if (!isOutage(error)) core.log.error({ error }, "The operator's figures could not be saved")
  }
  const saveWith = (report: (core: Core) => Promise<void>) => async (): Promise<void> => {
    await core.tally.save()
    if (core.isShared) await report(core)
  }
  const stop = repeat({ everyMs: reportEveryMs, atOnce: true }, saveWith(reportLoad), onError)
  return () => stop().then(saveWith(withdrawReport)).catch(onError)
}
