import { type PaidTier, plans } from '../../contract/plans.js'

export const inPounds = (pence: number): string => `£${(pence / 100).toFixed(2)}`

export const howToCancel =
  'You can cancel online at any time, under My Account. You keep the plan until the end of the month you have paid for, and are not charged again.'

/** What UK law wants said together, before paying and again in writing. */
export function keyTerms(tier: PaidTier, pencePerMonth: number, supportEmail: string): string[] {
  return [
    `Wingnote ${plans[tier].name} costs ${inPounds(pencePerMonth)} a month, including any VAT. It starts straight away and renews automatically every month until you cancel. There is no minimum term.`,
    howToCancel,
    `You also have the right to cancel within 14 days of subscribing and get a refund. To use it, write to ${supportEmail}.`,
  ]
}
