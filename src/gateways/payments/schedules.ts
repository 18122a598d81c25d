import type Stripe from 'stripe'
import type { PaidTier } from '../../contract/plans.js'
import { idOf } from './fields.js'
import { PaymentsError } from './payments-error.js'
import { priceIdOf, tierOf } from './prices.js'

/** The tier of the phase that starts when this period ends. A schedule stays attached after its last change. */
export async function nextTier(
  stripe: Stripe,
  schedule: string | Stripe.SubscriptionSchedule,
  periodEnd: number,
): Promise<PaidTier | undefined> {
  const { phases } = typeof schedule === 'string' ? await stripe.subscriptionSchedules.retrieve(schedule) : schedule
  const price = phases.find((phase) => phase.start_date === periodEnd)?.items[0]?.price
  if (!price) return undefined
  return tierOf(typeof price === 'string' ? await stripe.prices.retrieve(price) : (price as Stripe.Price))
}

export async function scheduleTier(stripe: Stripe, subscription: string, tier: PaidTier): Promise<void> {
  const price = await priceIdOf(stripe, tier)
  const { id, phases } = await stripe.subscriptionSchedules.create({ from_subscription: subscription })
  const [current] = phases
  if (!current) throw new PaymentsError('refused')
  await stripe.subscriptionSchedules.update(id, {
    end_behavior: 'release',
    phases: [
      {
        start_date: current.start_date,
        end_date: current.end_date,
        items: current.items.map((item) => ({ price: idOf(item.price), quantity: item.quantity ?? 1 })),
      },
      {
        items: [{ price, quantity: 1 }],
        duration: { interval: 'month', interval_count: 1 },
        proration_behavior: 'none',
      },
    ],
  })
}

/** Cancelling a schedule would end its subscription too. */
export async function releaseSchedule(stripe: Stripe, schedule: string): Promise<void> {
  await stripe.subscriptionSchedules.release(schedule, { preserve_cancel_date: true })
}
