import { EventEmitter } from 'node:events'
import type PQueue from 'p-queue'
import type { Logger } from 'pino'
import type { PlanMode } from '../contract/plans.js'
import type { Database } from '../db/database.js'
import type { Engine } from '../engine/engine.js'
import type { Mailer } from '../gateways/mail/mail.js'
import type { Payments } from '../gateways/payments/payments.js'
import { createPasswordQueue } from './accounts/passwords.js'
import { ModelQueue } from './assist/model-queue.js'
import { type AbuseLimits, createAbuseLimits } from './limits/abuse-limits.js'
import { type KeyedHash, loadKeyedHash } from './limits/keyed-hash.js'
import { OneAtATime } from './limits/one-at-a-time.js'

export interface Rules {
  modelTimeoutMs: number
  queueMax: number
  anonymousDaily: number
  rateLimits: boolean
  planMode: PlanMode
  mail: { supportEmail: string }
  operator: { name: string | null; address: string | null }
}

interface Connections {
  db: Database
  engine: Engine
  mailer: Mailer
  /** Undefined when Stripe is not set up. */
  payments: Payments | undefined
  rules: Rules
  log: Logger
  /** The origin that links in mail and Stripe's pages lead back to. It never comes from a request. */
  siteUrl: () => string
  now: () => Date
}

/** What every use case is given. */
export interface Core extends Connections {
  queue: ModelQueue
  abuseLimits: AbuseLimits
  loginAttempts: OneAtATime
  passwordQueue: PQueue
  /** Holds each user to one exchange with Stripe at a time. */
  billingTurns: OneAtATime
  /** By user, the sync that their pages are waiting for. */
  billingWaits: Map<number, Promise<void>>
  keyedHash: KeyedHash
  /** Wakes the outbox, so that mail goes at once. */
  mailEvents: EventEmitter<{ queued: [] }>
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
    passwordQueue: createPasswordQueue(),
    billingTurns: new OneAtATime(),
    billingWaits: new Map(),
    keyedHash: await loadKeyedHash(db),
    mailEvents: new EventEmitter(),
  }
}
