import type { Core } from '../core.js'
import { carryOutChoice, forgetChoice } from './choice.js'
import { readStripe } from './read-stripe.js'
import { inTurn, storedState } from './turn.js'

/** Re-reads Stripe, and finishes any change that the user asked for and Stripe does not yet have. */
export async function syncSubscription(core: Core, userId: number): Promise<void> {
  if (!core.payments) return
  await inTurn(core, userId, async (turn) => {
    const live = await readStripe(turn)
    const state = await storedState(core, userId)
    if (!live || !state?.chosenTier) return

    const hasCancelledSince = live.cancellation && live.cancellation.askedAt.getTime() !== state.chosenOver?.getTime()
    if (hasCancelledSince) await forgetChoice(turn)
    else await carryOutChoice(turn, live, state.chosenTier)
  })
}
