import type Stripe from 'stripe'
import type { PaidTier } from '../../contract/plans.js'
import { ignoreRefusal, PaymentsError } from './payments-error.js'
import { priceIdOf } from './prices.js'

export interface NewCheckout {
  customer: string
  tier: PaidTier
  /** Shown beside the pay button. */
  terms: string
  successUrl: string
  cancelUrl: string
}

export async function openCheckout(stripe: Stripe, checkout: NewCheckout): Promise<string> {
  const { url } = await stripe.checkout.sessions.create({
    mode: 'subscription',
    customer: checkout.customer,
    line_items: [{ price: await priceIdOf(stripe, checkout.tier), quantity: 1 }],
    // A bank debit takes days to fail, and an upgrade cannot be made to wait for one.
    allowed_payment_method_types: ['card'],
    // The terms name a price in pounds.
    adaptive_pricing: { enabled: false },
    custom_text: { submit: { message: checkout.terms } },
    success_url: checkout.successUrl,
    cancel_url: checkout.cancelUrl,
  })
  if (!url) throw new PaymentsError('refused')
  return url
}

export async function expireCheckouts(stripe: Stripe, customer: string): Promise<void> {
  const sessions = await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 }).catch(ignoreRefusal)
  // One that was paid a moment ago refuses to expire.
  for (const { id } of sessions?.data ?? []) await stripe.checkout.sessions.expire(id).catch(ignoreRefusal)
}
