import type { PlanMode } from '../../contract/plans.js'
import type { StripeSettings } from '../../gateways/payments/payments.js'

/** What the operator should be told at start-up. */
export function billingWarnings({ planMode, stripe }: { planMode: PlanMode; stripe?: StripeSettings }): string[] {
  if (!stripe) {
    return planMode === 'paid'
      ? ['WINGNOTE_PLAN_MODE is paid but STRIPE_SECRET_KEY is not set, so nobody can subscribe.']
      : []
  }
  return stripe.webhookSecret
    ? []
    : [
        'STRIPE_WEBHOOK_SECRET is not set, so a change made at Stripe can take an hour to show. Run: wingnote stripe setup',
      ]
}
