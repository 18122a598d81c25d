import { Link } from 'react-router'
import type { SiteSettings } from '../../../contract/page-context.js'
import { graceDays, plans, priceOf, tiers } from '../../../contract/plans.js'
import type { Clause } from './legal-page.js'
import { WriteToUs } from './operator.js'

/** The part of the terms that is about money. Its figures come from the table that the server enforces. */
export function paymentClauses({ planMode, hasPayments }: SiteSettings): Clause[] {
  return [
    {
      id: 'plans',
      title: 'Plans and prices',
      body: (
        <>
          {planMode === 'beta' && (
            <p>
              <strong>Wingnote is in free beta.</strong> Every tool and tone is open to every account, with no monthly
              limit, only hourly limits against abuse. You will never be charged unless you choose to subscribe. After
              the beta, these plans will apply:
            </p>
          )}
          <ul>
            {tiers.map((tier) => (
              <li key={tier}>
                <strong>{plans[tier].name}:</strong> {priceOf(tier)} a month, for {plans[tier].usesPerMonth} uses.
              </li>
            ))}
          </ul>
          <p>
            Prices include any VAT. <Link to="/pricing">Pricing</Link> lists each plan’s tones and tools. One answer
            from any tool is one use. A request that fails or is refused costs nothing, but one that you stop after a
            suggestion has appeared still counts. Unused uses do not carry over.
          </p>
          <p>
            {hasPayments ? 'Payments are taken by card, through Stripe.' : 'We are not taking payments at present.'}
          </p>
        </>
      ),
    },
    {
      id: 'renewal',
      title: 'Renewing and cancelling',
      body: (
        <>
          <p>
            Subscriptions renew automatically unless cancelled at least 24 hours before the period ends. We honour a
            later cancellation too: cancel at any moment before the renewal and you will not be charged again.
          </p>
          <ul>
            <li>
              Cancel in <Link to="/account">My Account</Link>. We confirm it by email, and you keep your plan to the end
              of the period that you have paid for.
            </li>
            <li>An upgrade starts at once, and you pay the difference for the rest of the period.</li>
            <li>A downgrade starts when the period ends. Until then you can undo it, or a cancellation.</li>
            <li>If a payment fails, you keep your plan for {graceDays} days while you update your card.</li>
          </ul>
        </>
      ),
    },
    {
      id: 'cooling-off',
      title: 'Your 14-day right to cancel',
      body: (
        <p>
          You may change your mind within 14 days of starting a subscription, without giving a reason. Tell us{' '}
          <WriteToUs />; any clear statement will do. We will end the subscription and refund you within 14 days, to the
          card you paid with. This is so even though the plan starts straight away.
        </p>
      ),
    },
  ]
}
