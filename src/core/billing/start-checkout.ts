import { type PaidTier, plans } from '../../contract/plans.js'
import { after, day } from '../durations.js'
import { keyTerms } from './key-terms.js'
import { customerState, store, type Turn } from './turn.js'

/** For a customer just seen to have no live subscription and no other Checkout open. Returns the page to pay on. */
export async function startCheckout(turn: Turn, tier: PaidTier): Promise<string> {
  const { core, payments, userId } = turn
  const { id, url } = await payments.openCheckout({
    customer: (await customerState(turn)).stripeCustomerId,
    tier,
    terms: keyTerms(tier, plans[tier].pencePerMonth, core.rules.mail.supportEmail).join(' '),
    successUrl: `${core.siteUrl()}/subscription-success`,
    cancelUrl: `${core.siteUrl()}/pricing`,
  })
  await store(core, userId, { checkoutId: id, checkoutOpenUntil: after(core.now(), day) })
  return url
}
