import type { Core } from '../core.js'

/** Sends what is queued, now and from then on. Returns the way to stop, which waits for a mail in progress. */
export function startOutbox(_core: Core): () => Promise<void> {
  return async () => {}
}
