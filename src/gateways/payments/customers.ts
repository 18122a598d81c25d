import type Stripe from 'stripe'
import { ignoreRefusal } from './payments-error.js'

export interface NewCustomer {
  email: string
  /** Tells this account from an earlier one, or another site's, with the same address. */
  reference: string
}

/** Looks first, in case an earlier answer was lost. A fixed idempotency key would replay a failure for a day. */
export async function findOrCreateCustomer(stripe: Stripe, { email, reference }: NewCustomer): Promise<string> {
  const known = await stripe.customers.list({ email, limit: 100 }).catch(ignoreRefusal)
  const customer =
    known?.data.find(({ metadata }) => metadata?.wingnote_user === reference) ??
    (await stripe.customers.create({ email, metadata: { wingnote_user: reference } }))
  return customer.id
}

export async function deleteCustomer(stripe: Stripe, customer: string): Promise<void> {
  await stripe.customers.del(customer).catch(ignoreRefusal)
}
