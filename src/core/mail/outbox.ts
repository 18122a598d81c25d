import { lte } from 'drizzle-orm'
import { outbox } from '../../db/schema.js'
import type { Core } from '../core.js'
import { second } from '../durations.js'
import { claimMail } from './claim-mail.js'
import { deliverMail } from './deliver-mail.js'

const sentAtOnce = 4

/** Sends what is queued, now and from then on. Returns the way to stop, which waits for mail in progress. */
export function startOutbox(core: Core): () => Promise<void> {
  /** By recipient: each is sent one mail at a time, which keeps the count exact and a slow one out of others' way. */
  const sending = new Map<string, Promise<void>>()
  let round: Promise<void> | undefined
  let wokenAgain = false
  let stopped = false

  function logFailure(error: unknown): void {
    core.log.error({ error }, 'The outbox failed')
  }

  async function sendWhatIsDue(): Promise<void> {
    while (!stopped && sending.size < sentAtOnce) {
      const mail = await claimMail(core, [...sending.keys()])
      if (!mail) return dropOutdated(core)
      const delivery = deliverMail(core, mail)
        .catch(logFailure)
        .finally(() => {
          sending.delete(mail.recipientHash)
          wake()
        })
      sending.set(mail.recipientHash, delivery)
    }
  }

  function wake(): void {
    wokenAgain = round !== undefined
    round ??= sendWhatIsDue()
      .catch(logFailure)
      .finally(() => {
        round = undefined
        if (wokenAgain) wake()
      })
  }

  // The timer is for retries, and for mail that the cap held back.
  const timer = setInterval(wake, second)
  core.mailEvents.on('queued', wake)
  wake()

  return async () => {
    stopped = true
    clearInterval(timer)
    core.mailEvents.off('queued', wake)
    await round
    await Promise.all(sending.values())
  }
}

async function dropOutdated({ db, log, now }: Core): Promise<void> {
  const dropped = await db
    .delete(outbox)
    .where(lte(outbox.expiresAt, now()))
    .returning({ mail: outbox.id, kind: outbox.kind, attempts: outbox.attempts })
  for (const facts of dropped) log.warn(facts, 'A mail grew too old to send')
}
