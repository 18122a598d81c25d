import type { SiteSettings } from '../../../contract/page-context.js'
import { plans, tiers } from '../../../contract/plans.js'

/** The product and its prices, in schema.org's terms, for search engines. */
export function productData({ siteUrl, planMode }: SiteSettings): Record<string, unknown> {
  const offer = (name: string, price: number, priceCurrency: string): object => ({
    '@type': 'Offer',
    name,
    price,
    priceCurrency,
  })
  return {
    '@context': 'https://schema.org',
    '@type': 'WebApplication',
    name: 'Wingnote',
    url: siteUrl,
    applicationCategory: 'LifestyleApplication',
    operatingSystem: 'Any',
    offers:
      planMode === 'beta'
        ? [offer(plans.beta.name, 0, 'USD')]
        : tiers.map((tier) => offer(plans[tier].name, plans[tier].pencePerMonth / 100, 'GBP')),
  }
}
