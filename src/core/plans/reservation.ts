import type { Core } from '../core.js'
import { after, minute } from '../durations.js'

/** A use that is held while a request runs. Unless kept it lapses by itself, so a crash costs nothing. */
export interface Reservation {
  keep(): Promise<void>
  release(): Promise<void>
  /** How many the request's result has left. */
  freeRefinements(): Promise<number>
}

export function reservationEnd({ now, rules }: Core): Date {
  return after(now(), rules.modelTimeoutMs + minute)
}
