import { z } from 'zod'
import { modelStatusSchema } from './model-status.js'
import { tiers } from './plans.js'

export const operatorLists = ['users', 'waitlist', 'newsletter', 'contact'] as const
export const operatorExports = [...operatorLists, 'days'] as const
/** How long a day's figures are kept. */
export const figuresKeptDays = 400
export const rowsPerPage = 20

const count = z.number().int()
const countsByName = z.record(z.string(), count)

const dayFigures = z.object({
  day: z.iso.date().describe('A UTC day.'),
  signUps: count.describe('Accounts made that day that still exist.'),
  answers: countsByName.describe('By tool, the trial and free refinements included.'),
  failures: countsByName.describe('Requests that ended in a 500 or 503, by code.'),
  calls: count.describe('To a hosted model.'),
  estimatedCalls: count.describe('Those whose tokens the provider did not report.'),
  inputTokens: count,
  outputTokens: count,
  dollars: z.number(),
})

const serverLoad = z.object({ model: modelStatusSchema.shape.state, running: count, waiting: count })

export const overviewSchema = z.object({
  users: z.object({ total: count, verified: count, active: count.describe('Used a tool in the last 30 days.') }),
  plans: z.object({
    users: z.record(z.enum(tiers), count),
    granted: count.describe('On their plan by a grant.'),
    paying: count,
    leaving: count.describe('Paying, with a cancellation scheduled.'),
    overdue: count,
    pencePerMonth: count.describe("What those paying come to, at today's prices."),
  }),
  audience: z.object({ waitlist: count, newsletter: count, contact: count }),
  mail: z.object({ waiting: count, retrying: count }),
  servers: z.array(serverLoad),
  spend: z.object({ hasPrices: z.boolean(), ceiling: z.number().nullable() }),
  days: z.array(dayFigures).describe('Oldest first, ending with today.'),
})

const userRow = z.object({
  id: count,
  email: z.string(),
  username: z.string(),
  isVerified: z.boolean(),
  tier: z.enum(tiers),
  uses: count.describe('In the last 30 days.'),
  joinedAt: z.iso.datetime(),
})
const subscriberRow = z.object({ id: z.uuid(), email: z.string(), joinedAt: z.iso.datetime() })
const messageRow = z.object({
  id: count,
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  receivedAt: z.iso.datetime(),
})

export const listPageSchema = z.object({
  total: count.describe('How many match the search.'),
  rows: z.array(z.union([userRow, messageRow, subscriberRow])).describe('Newest first.'),
})

export type OperatorList = (typeof operatorLists)[number]
export type OperatorExport = (typeof operatorExports)[number]
export type DayFigures = z.infer<typeof dayFigures>
export type ServerLoad = z.infer<typeof serverLoad>
export type Overview = z.infer<typeof overviewSchema>
export type UserRow = z.infer<typeof userRow>
export type SubscriberRow = z.infer<typeof subscriberRow>
export type MessageRow = z.infer<typeof messageRow>

export interface ListPage<Row = UserRow | SubscriberRow | MessageRow> {
  total: number
  rows: Row[]
}

export const totalOf = (counts: Record<string, number>): number => Object.values(counts).reduce((a, b) => a + b, 0)
