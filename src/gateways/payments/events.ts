import type Stripe from 'stripe'
import { WingnoteError } from '../../contract/errors.js'

/** The events that can mean a change to a subscription. */
export const eventTypes: Stripe.Event.Type[] = [
  'checkout.session.completed',
  'customer.subscription.created',
  'customer.subscription.updated',
  'customer.subscription.deleted',
  'customer.subscription.paused',
  'customer.subscription.resumed',
  'customer.subscription.pending_update_applied',
  'customer.subscription.pending_update_expired',
  'subscription_schedule.updated',
  'subscription_schedule.released',
  'invoice.paid',
  'invoice.payment_failed',
  'invoice.payment_action_required',
]

export interface Delivery {
  /** Byte for byte, as the signature covers it. */
  body: Uint8Array
  signature: string | undefined
}

/** Only the customer is taken from an event. The rest may be stale, or in another API version's shape. */
export async function customerOfEvent(stripe: Stripe, delivery: Delivery, secret: string): Promise<string | undefined> {
  const event = verified(stripe, delivery, secret)
  if (!eventTypes.includes(event.type)) return undefined
  const customer = (event.data?.object as { customer?: unknown } | undefined)?.customer
  return typeof customer === 'string' ? customer : undefined
}

function verified(stripe: Stripe, { body, signature = '' }: Delivery, secret: string): Stripe.Event {
  try {
    return stripe.webhooks.constructEvent(body, signature, secret)
  } catch {
    throw new WingnoteError('invalid_input', 'The Stripe-Signature header is missing, too old or not for this event.')
  }
}
