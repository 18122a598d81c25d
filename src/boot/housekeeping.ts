import type { Logger } from 'pino'
import type { Core } from '../core/core.js'
import { minute } from '../core/durations.js'
import { sweepExpired } from '../core/sweep-expired.js'
import type { EmbeddedDatabase } from '../db/embedded-database.js'

export const housekeepingMs = 10 * minute

/** Sweeps and vacuums on a timer. Returns the way to stop, which waits for a round in progress. */
export function startHousekeeping(
  core: Pick<Core, 'db' | 'now'>,
  database: EmbeddedDatabase,
  log: Logger,
): () => Promise<void> {
  let round = Promise.resolve()
  const timer = setInterval(() => {
    round = sweepExpired(core)
      .then(database.maintain)
      .catch((error) => log.error({ error }, 'Housekeeping failed'))
  }, housekeepingMs)
  return () => {
    clearInterval(timer)
    return round
  }
}
