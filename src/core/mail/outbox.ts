import { lte } from 'drizzle-orm'
import { isOutage } from '../../db/outage.js'
import { outbox } from '../../db/schema.js'
import type { Core } from '../core.js'
import { second } from '../durations.js'
import type { Lease } from '../limits/leases.js'
import { claimMail, nextRecipient } from './claim-mail.js'
import { deliverMail } from './deliver-mail.js'

const sentAtOnce = 4

/** Sends what is queued, now and from then on. Returns the way to stop, which waits for mail in progress. */
export function startOutbox(core: Core): () => Promise<void> {
  /** By recipient: each is sent one mail at a time, which keeps the count exact and a slow one out of others' way. */
  const sending = new Map<string, Promise<void>>()
  let round: Promise<void> | undefined
  let wokenAgain = false
  let stopped = false
  let wasOutage = false

  function logFailure(error: unknown): undefined {
    // An outage would otherwise be a line a second.
    if (isOutage(error) && wasOutage) return
    wasOutage = isOutage(error)
    core.log.error({ error }, 'The outbox failed')
  }

  async function sendWhatIsDue(): Promise<void> {
    const passedOver: string[] = []
    while (!stopped && sending.size < sentAtOnce) {
      const recipient = await nextRecipient(core, [...sending.keys(), ...passedOver])
      wasOutage = false
      if (!recipient) return dropOutdated(core)
      const lease = await core.takeLease(`mail ${recipient}`)
      const hasStarted = lease && (await startSending(recipient, lease))
      if (!hasStarted) passedOver.push(recipient)
    }
  }

  /** Claims under the lease, so that what another server has just sent is counted. */
  async function startSending(recipient: string, lease: Lease): Promise<boolean> {
    const mail = await claimMail(core, recipient).catch(logFailure)
    if (!mail) return lease.release().then(() => false)
    const delivery = deliverMail(core, mail)
      .catch(logFailure)
      .then(lease.release)
      .finally(() => {
        sending.delete(recipient)
        wake()
      })
    sending.set(recipient, delivery)
    return true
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
