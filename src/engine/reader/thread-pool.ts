import { Piscina } from 'piscina'
import { WingnoteError } from '../../contract/errors.js'

const mostWaiting = 64
/** Longer than a full line of the costliest requests takes, so it ends only a thread that has hung. */
const deadlineMs = 180_000
const idleMs = 60_000

/**
 * Runs a worker's default export off the event loop. A thread that dies is replaced, and its task fails. Idle threads
 * do not keep the process alive.
 */
export function threadPool<Task, Result>(worker: URL, maxThreads: number): (task: Task) => Promise<Result> {
  const pool = new Piscina({ filename: worker.href, minThreads: 1, maxThreads, idleTimeout: idleMs, execArgv: [] })
  // A thread that dies between tasks is replaced too, and without a listener would end the server.
  pool.on('error', () => {})
  return async (task) => {
    if (pool.queueSize >= mostWaiting) {
      throw new WingnoteError('busy', 'Wingnote is busy right now. Try again in a moment.', { retryAfterSeconds: 15 })
    }
    return pool.run(task, { signal: AbortSignal.timeout(deadlineMs) })
  }
}
