import { availableParallelism } from 'node:os'
import { threadPool } from '../reader/thread-pool.js'
import type { Screen } from './screen.js'

const mostThreads = 4

/** Runs the rules off the event loop, leaving a core for the pages. Nothing is written for a chat that was not screened. */
export const screenInThreads = (worker = new URL('./screen-worker.js', import.meta.url)): Screen =>
  threadPool(worker, Math.min(Math.max(availableParallelism() - 1, 1), mostThreads))
