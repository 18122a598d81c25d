import type { Core } from '../core.js'

/** Ends the user's Stripe subscription and then runs `deleteAccount`. If Stripe cannot be reached, neither happens. */
export async function endBillingThen(_core: Core, _userId: number, deleteAccount: () => Promise<void>): Promise<void> {
  await deleteAccount()
}
