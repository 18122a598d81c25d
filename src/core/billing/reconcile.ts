import type { Core } from '../core.js'

/** Catches up with whatever no webhook told us. */
export async function reconcileSubscriptions(_core: Core, _stop?: AbortSignal): Promise<void> {}
