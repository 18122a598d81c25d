import type Stripe from 'stripe'
import { doWithout } from './payments-error.js'

export interface PortalVisit {
  customer: string
  returnUrl: string
  page: 'home' | 'card'
}

/** Null where there is none, and undefined where a restricted key may not look. */
export async function findConfiguration(stripe: Stripe): Promise<string | null | undefined> {
  const all = await stripe.billingPortal.configurations.list({ active: true, limit: 100 }).catch(doWithout)
  return all && (all.data.find(({ metadata }) => metadata?.wingnote === 'portal')?.id ?? null)
}

export async function openPortal(stripe: Stripe, { customer, returnUrl, page }: PortalVisit): Promise<string> {
  const session = await stripe.billingPortal.sessions.create({
    customer,
    configuration: (await findConfiguration(stripe)) ?? undefined,
    return_url: returnUrl,
    ...(page === 'card' && {
      flow_data: {
        type: 'payment_method_update',
        after_completion: { type: 'redirect', redirect: { return_url: returnUrl } },
      },
    }),
  })
  return session.url
}

export async function setUpPortal(stripe: Stripe, publicUrl: string | undefined): Promise<'created' | 'updated'> {
  const settings = {
    features: {
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      subscription_cancel: { enabled: true, mode: 'at_period_end' },
      // Plans change on our own pages, where an upgrade waits for its payment and a downgrade for the period's end.
      subscription_update: { enabled: false },
    },
    metadata: { wingnote: 'portal' },
    ...(publicUrl && {
      business_profile: { privacy_policy_url: `${publicUrl}/privacy`, terms_of_service_url: `${publicUrl}/terms` },
    }),
  } satisfies Stripe.BillingPortal.ConfigurationCreateParams

  const id = await findConfiguration(stripe)
  if (id) await stripe.billingPortal.configurations.update(id, settings)
  else await stripe.billingPortal.configurations.create(settings)
  return id ? 'updated' : 'created'
}
