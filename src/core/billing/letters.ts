import { longDate } from '../../contract/dates.js'
import { graceDays, type PaidTier, plans } from '../../contract/plans.js'
import type { StripeSubscription } from '../../gateways/payments/read-subscriptions.js'
import type { Letter } from '../mail/queue-mail.js'
import { howToCancel, inPounds, keyTerms } from './key-terms.js'

const button = { label: 'Open My Account', path: '/account' }
const nameOf = ({ tier }: StripeSubscription): string => `Wingnote ${plans[tier].name}`

export function startedLetter(subscription: StripeSubscription, supportEmail: string): Letter {
  const { tier, pencePerMonth, startedAt, periodEnd } = subscription
  return {
    subject: `Your ${nameOf(subscription)} subscription has started`,
    paragraphs: [
      `Thank you for subscribing. Your plan began on ${longDate(startedAt)}, and this month runs until ${longDate(periodEnd)}.`,
      ...keyTerms(tier, pencePerMonth, supportEmail),
    ],
    button,
    postscript: 'Please keep this email as a record of your subscription.',
  }
}

export function upgradedLetter(subscription: StripeSubscription): Letter {
  const { pencePerMonth, periodEnd } = subscription
  return {
    subject: `You are now on ${nameOf(subscription)}`,
    paragraphs: [
      `For the rest of this month you pay only the difference between the plans. From ${longDate(periodEnd)} it costs ${inPounds(pencePerMonth)} a month until you cancel.`,
      howToCancel,
    ],
    button,
  }
}

export function cancelledLetter(subscription: StripeSubscription, endsAt: Date): Letter {
  return {
    subject: `Your ${nameOf(subscription)} subscription is cancelled`,
    paragraphs: [
      `Your subscription ends on ${longDate(endsAt)} and will not renew.`,
      subscription.status === 'past_due'
        ? 'The payment for this last month is still owed, so your card may be tried again.'
        : 'You keep your plan until then.',
      'Your account stays open. If you change your mind before that date, you can undo this under My Account.',
    ],
    button,
  }
}

export function endedLetter(subscription: StripeSubscription): Letter {
  const when = subscription.endedAt ? `ended on ${longDate(subscription.endedAt)}` : 'has ended'
  return {
    subject: `Your ${nameOf(subscription)} subscription has ended`,
    paragraphs: [
      `Your subscription ${when} and will not renew.`,
      'Your account stays open, with everything you have saved. You can subscribe again whenever you like.',
    ],
    button,
  }
}

/** `graceEndsAt` is null if the plan has already stopped. */
export function paymentFailedLetter(subscription: StripeSubscription, graceEndsAt: Date | null): Letter {
  return {
    subject: `Your payment for ${nameOf(subscription)} did not go through`,
    paragraphs: [
      'We could not take the payment for your subscription. The card may have expired, or your bank may want you to approve it.',
      graceEndsAt
        ? `You keep your plan for ${graceDays} days, until ${longDate(graceEndsAt)}. Update your card before then and nothing will change.`
        : 'Your plan is on hold until the payment is made.',
      'If you would rather stop, you can cancel under My Account.',
    ],
    button: { ...button, label: 'Update your card' },
  }
}

export function reminderLetter(subscription: StripeSubscription, pendingTier: PaidTier | null): Letter {
  const { pencePerMonth, periodEnd } = subscription
  const pence = pendingTier ? plans[pendingTier].pencePerMonth : pencePerMonth
  const { name } = plans[pendingTier ?? subscription.tier]
  return {
    subject: `Your ${nameOf(subscription)} subscription renews on ${longDate(periodEnd)}`,
    paragraphs: [
      `On ${longDate(periodEnd)} we will charge ${inPounds(pence)} for ${name}, and the same each month after that: ${inPounds(12 * pence)} over a year. To avoid that payment, cancel before then.`,
      howToCancel,
    ],
    button,
    postscript: 'We send this reminder every six months. If you are happy to carry on, there is nothing to do.',
  }
}
