import type Stripe from 'stripe'
import { optionalTime } from './fields.js'
import { ignoreRefusal } from './payments-error.js'

/** An invoice that is waiting to be paid. */
export interface Bill {
  id: string
  url: string | null
}

export async function openBill(stripe: Stripe, latest: Stripe.Subscription['latest_invoice']): Promise<Bill | null> {
  const invoice = typeof latest === 'string' ? await stripe.invoices.retrieve(latest).catch(ignoreRefusal) : latest
  return invoice?.status === 'open' ? { id: invoice.id, url: invoice.hosted_invoice_url ?? null } : null
}

/** The first try at the oldest invoice since one was paid. The period would not do, as it moves on unpaid. */
export async function overdueSince(stripe: Stripe, subscription: string): Promise<Date | null> {
  const newestFirst = (await stripe.invoices.list({ subscription, limit: 100 }).catch(ignoreRefusal))?.data ?? []
  const lastPaid = newestFirst.findIndex(({ status }) => status === 'paid')
  const first = newestFirst
    .slice(0, lastPaid === -1 ? undefined : lastPaid)
    .findLast(({ status }) => status === 'open' || status === 'uncollectible')
  return optionalTime(first?.status_transitions?.finalized_at ?? first?.created)
}

export async function voidBill(stripe: Stripe, { id }: Bill): Promise<void> {
  // One that was paid or lapsed a moment ago refuses.
  await stripe.invoices.voidInvoice(id).catch(ignoreRefusal)
}
