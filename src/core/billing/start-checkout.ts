import { eq } from 'drizzle-orm'
import { WingnoteError } from '../../contract/errors.js'
import { type PaidTier, plans } from '../../contract/plans.js'
import { subscriptions, users } from '../../db/schema.js'
import { hasFault } from '../../gateways/payments/payments-error.js'
import { after, day } from '../durations.js'
import { keyTerms } from './key-terms.js'
import { store, storedState, type Turn } from './turn.js'

/** For a user with no live subscription and no other Checkout open. Returns the page to pay on. */
export async function startCheckout(turn: Turn, tier: PaidTier): Promise<string> {
  const customer = (await storedState(turn.core, turn.userId))?.stripeCustomerId ?? (await addCustomer(turn))
  try {
    return await open(turn, customer, tier)
  } catch (error) {
    // Deleted in the Dashboard, or left over from test mode.
    if (!hasFault(error, 'no_customer')) throw error
    return open(turn, await addCustomer(turn), tier)
  }
}

async function open({ core, payments, userId }: Turn, customer: string, tier: PaidTier): Promise<string> {
  await store(core, userId, { checkoutOpenUntil: after(core.now(), day) })
  return payments.openCheckout({
    customer,
    tier,
    terms: keyTerms(tier, plans[tier].pencePerMonth, core.rules.mail.supportEmail).join(' '),
    successUrl: `${core.siteUrl()}/subscription-success`,
    cancelUrl: `${core.siteUrl()}/pricing`,
  })
}

async function addCustomer({ core: { db }, payments, userId }: Turn): Promise<string> {
  const [user] = await db.select().from(users).where(eq(users.id, userId))
  if (!user) throw new WingnoteError('unauthenticated', 'This account has been deleted.')
  const reference = `${userId}-${user.createdAt.getTime()}`
  const stripeCustomerId = await payments.findOrCreateCustomer({ email: user.email, reference })
  await db
    .insert(subscriptions)
    .values({ userId, stripeCustomerId })
    .onConflictDoUpdate({ target: subscriptions.userId, set: { stripeCustomerId } })
  return stripeCustomerId
}
