export interface StripeSettings {
  secretKey: string
  webhookSecret?: string
  /** Points the SDK somewhere other than Stripe. */
  apiUrl?: string
}

export type Payments = StripeSettings

export function openPayments(settings: StripeSettings): Payments {
  return settings
}
