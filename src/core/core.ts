import type { Database } from '../db/database.js'
import type { Engine } from '../engine/engine.js'
import { ModelQueue } from './assist/model-queue.js'
import { type AbuseLimits, createAbuseLimits } from './limits/abuse-limits.js'
import { type KeyedHash, loadKeyedHash } from './limits/keyed-hash.js'
import { OneAtATime } from './limits/one-at-a-time.js'

export interface Rules {
  modelTimeoutMs: number
  queueMax: number
  anonymousDaily: number
  rateLimits: boolean
}

interface Connections {
  db: Database
  engine: Engine
  rules: Rules
  now: () => Date
}

/** What every use case is given. */
export interface Core extends Connections {
  queue: ModelQueue
  abuseLimits: AbuseLimits
  loginAttempts: OneAtATime
  keyedHash: KeyedHash
}

export async function createCore(connections: Connections): Promise<Core> {
  const { db, engine, rules } = connections
  return {
    ...connections,
    queue: new ModelQueue({
      concurrency: () => engine.concurrency,
      length: rules.queueMax,
      shared: rules.rateLimits,
      deadlineMs: rules.modelTimeoutMs,
    }),
    abuseLimits: createAbuseLimits(rules.rateLimits),
    loginAttempts: new OneAtATime(),
    keyedHash: await loadKeyedHash(db),
  }
}
