import { bigint, date, integer, numeric, pgTable, primaryKey, text, timestamp, uuid } from 'drizzle-orm/pg-core'
import type { ModelStatus } from '../../contract/model-status.js'
import { withTimezone } from './accounts.js'

/** What a hosted model was asked for in one UTC day, by all servers together. */
export const modelSpend = pgTable('model_spend', {
  day: date('day').primaryKey(),
  calls: integer('calls').notNull(),
  /** Calls that are running, or that ended without the provider's count of their tokens. */
  estimatedCalls: integer('estimated_calls').notNull(),
  inputTokens: bigint('input_tokens', { mode: 'number' }).notNull(),
  outputTokens: bigint('output_tokens', { mode: 'number' }).notNull(),
  /** At the prices that were set when each call was made. */
  dollars: numeric('dollars', { precision: 20, scale: 10, mode: 'number' }).notNull(),
})

/** How often a tool answered, or a request failed on our side, in one UTC day. No row says for whom. */
export const dailyCounts = pgTable(
  'daily_counts',
  {
    day: date('day').notNull(),
    kind: text('kind').$type<'answer' | 'failure'>().notNull(),
    /** A tool, or an error's code. */
    name: text('name').notNull(),
    count: integer('count').notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.kind, table.name] })],
)

/** Each server's last word on its queue, where several share the database. */
export const servers = pgTable('servers', {
  id: uuid('id').primaryKey(),
  model: text('model').$type<ModelStatus['state']>().notNull(),
  running: integer('running').notNull(),
  waiting: integer('waiting').notNull(),
  expiresAt: timestamp('expires_at', withTimezone).notNull(),
})
