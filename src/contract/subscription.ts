import { z } from 'zod'
import { notAnObject } from './field-rules.js'
import { tiers } from './plans.js'

const tier = z.enum(tiers, 'must be "free", "basic" or "pro"')
const time = z.iso.datetime()

export const subscriptionSchema = z.object({
  tier: tier.describe('The higher of what is paid for and what the operator has granted.'),
  usage: z.number().int().describe('Uses so far in this period.'),
  limit: z.number().int().nullable().describe('Uses a period, or null for no limit.'),
  periodEnd: time.describe('When the uses reset.'),
  createdAt: time.describe('When the tier in force began. On Free, the sign-up.'),
  status: z.enum(['none', 'active', 'past_due']),
  cancelAtPeriodEnd: z.boolean(),
  pendingTier: tier.nullable().describe('The paid tier that a downgrade will move to.'),
  billing: z
    .object({
      tier,
      givesAccess: z.boolean().describe('False once an overdue payment has paused it.'),
      nextDate: time.describe('When it renews, changes tier or ends.'),
      graceEndsAt: time.nullable().describe('Set while a payment is overdue: the plan lasts until then.'),
    })
    .nullable()
    .describe('The Stripe subscription, while it is live.'),
  grant: z.object({ tier, until: time.nullable() }).nullable().describe('A plan given by the operator.'),
  hasBillingAccount: z.boolean().describe('Whether the billing portal can be opened.'),
})

export const createSubscriptionRequest = z.object({ tier }, notAnObject)

export type Subscription = z.infer<typeof subscriptionSchema>
