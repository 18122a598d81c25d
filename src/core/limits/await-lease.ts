import { setTimeout as sleep } from 'node:timers/promises'
import type { Lease, TakeLease } from './leases.js'

const pauseMs = { first: 10, longest: 250 }

/** Asks until the lease is free. Undefined if told to stop first. */
export async function awaitLease(takeLease: TakeLease, name: string, stop: AbortSignal): Promise<Lease | undefined> {
  for (let pause = pauseMs.first; !stop.aborted; pause = Math.min(pause * 2, pauseMs.longest)) {
    const lease = await takeLease(name)
    if (lease) return lease
    await sleep(pause)
  }
  return undefined
}
