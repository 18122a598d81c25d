import type Stripe from 'stripe'
import { type PaidTier, plans, tiers } from '../../contract/plans.js'
import { idOf } from './fields.js'
import { ignoreRefusal, PaymentsError } from './payments-error.js'

export const paidTiers = tiers.filter((tier) => tier !== 'free')

const productId = (tier: PaidTier): string => `wingnote_${tier}`
const lookupKey = (tier: PaidTier): string => `wingnote_${tier}_monthly`

/** A price that has been replaced loses its lookup key, yet its subscribers keep it. */
export function tierOf(price: Stripe.Price): PaidTier | undefined {
  return paidTiers.find(
    (tier) =>
      price.metadata?.wingnote_tier === tier ||
      price.lookup_key === lookupKey(tier) ||
      (price.product && idOf(price.product) === productId(tier)),
  )
}

/** Only a price that matches the one on our pages is sold. */
export async function findPrice(stripe: Stripe, tier: PaidTier): Promise<Stripe.Price | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [lookupKey(tier)], active: true })
  return data.find((price) => price.unit_amount === plans[tier].pencePerMonth && price.currency === 'gbp')
}

export async function priceIdOf(stripe: Stripe, tier: PaidTier): Promise<string> {
  const price = await findPrice(stripe, tier)
  if (!price) throw new PaymentsError('no_prices', { remedy: 'Run: wingnote stripe setup' })
  return price.id
}

export async function setUpPrice(stripe: Stripe, tier: PaidTier): Promise<'created' | 'unchanged'> {
  if (await findPrice(stripe, tier)) return 'unchanged'
  const product =
    (await stripe.products.retrieve(productId(tier)).catch(ignoreRefusal)) ??
    (await stripe.products.create({ id: productId(tier), name: `Wingnote ${plans[tier].name}` }))
  await stripe.prices.create({
    product: product.id,
    currency: 'gbp',
    unit_amount: plans[tier].pencePerMonth,
    recurring: { interval: 'month' },
    tax_behavior: 'inclusive',
    lookup_key: lookupKey(tier),
    transfer_lookup_key: true,
    metadata: { wingnote_tier: tier },
  })
  return 'created'
}
