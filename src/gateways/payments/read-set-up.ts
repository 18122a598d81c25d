import type Stripe from 'stripe'
import type { PaidTier } from '../../contract/plans.js'
import { eventTypes } from './events.js'
import { doWithout } from './payments-error.js'
import { findConfiguration } from './portal.js'
import { findPrice, paidTiers } from './prices.js'

export interface StripeSetUp {
  unpriced: PaidTier[]
  lacksPortal: boolean
  webhook: 'absent' | 'unreadable' | { lacks: string[] }
}

/** How much of what we need the account has. Changes nothing. */
export async function readSetUp(stripe: Stripe, webhookUrl?: string): Promise<StripeSetUp> {
  const prices = await Promise.all(paidTiers.map((tier) => findPrice(stripe, tier)))
  return {
    unpriced: paidTiers.filter((_, index) => !prices[index]),
    lacksPortal: (await findConfiguration(stripe)) === null,
    webhook: webhookUrl ? await readWebhook(stripe, webhookUrl) : 'absent',
  }
}

async function readWebhook(stripe: Stripe, webhookUrl: string): Promise<StripeSetUp['webhook']> {
  const endpoints = await stripe.webhookEndpoints.list({ limit: 100 }).catch(doWithout)
  if (!endpoints) return 'unreadable'
  const ours = endpoints.data.find(({ url, status }) => url === webhookUrl && status === 'enabled')
  if (!ours) return 'absent'
  const events = ours.enabled_events
  return { lacks: events.includes('*') ? [] : eventTypes.filter((type) => !events.includes(type)) }
}
