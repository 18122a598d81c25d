import { DrizzleQueryError } from 'drizzle-orm'
import { DatabaseOutage } from './outage.js'

/** Rewords the database's own errors from their cause, since Drizzle's message quotes every value of the query. */
export function withoutValues(error: unknown, reword: (cause: Error) => Error): unknown {
  if (error instanceof DatabaseOutage) return reword(error)
  return error instanceof DrizzleQueryError ? reword(error.cause ?? new Error('a query was refused')) : error
}
