import type Stripe from 'stripe'
import { optionalTime } from './fields.js'
import { doWithout, ignoreRefusal } from './payments-error.js'

const isUnpaid = ({ status }: Stripe.Invoice): boolean => status === 'open' || status === 'uncollectible'

/** The page to pay an invoice on, if it is waiting to be paid. */
export async function invoicePage(stripe: Stripe, given: string | Stripe.Invoice | null): Promise<string | undefined> {
  const invoice = typeof given === 'string' ? await stripe.invoices.retrieve(given).catch(doWithout) : given
  return (invoice?.status === 'open' && invoice.hosted_invoice_url) || undefined
}

async function invoicesOf(stripe: Stripe, subscription: string): Promise<Stripe.Invoice[] | undefined> {
  return (await stripe.invoices.list({ subscription, limit: 100 }).catch(doWithout))?.data
}

/** The first try at the oldest invoice since one was paid. The period would not do, as it moves on unpaid. */
export async function overdueSince(stripe: Stripe, subscription: string): Promise<Date | null> {
  const newestFirst = (await invoicesOf(stripe, subscription)) ?? []
  const lastPaid = newestFirst.findIndex(({ status }) => status === 'paid')
  const first = newestFirst.slice(0, lastPaid === -1 ? undefined : lastPaid).findLast(isUnpaid)
  return optionalTime(first?.status_transitions?.finalized_at ?? first?.created)
}

export async function voidInvoice(stripe: Stripe, invoice: string | null): Promise<void> {
  // One that was paid or lapsed a moment ago refuses.
  if (invoice) await stripe.invoices.voidInvoice(invoice).catch(ignoreRefusal)
}

export async function voidUnpaid(stripe: Stripe, subscription: string, latestInvoice: string | null): Promise<void> {
  const unpaid = (await invoicesOf(stripe, subscription))?.filter(isUnpaid).map(({ id }) => id)
  for (const invoice of unpaid ?? [latestInvoice]) await voidInvoice(stripe, invoice)
}
