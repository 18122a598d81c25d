import { type SQL, sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/node-postgres'
import pg from 'pg'
import type { Database } from '../database.js'
import { DatabaseOutage, isOutage } from '../outage.js'

/** Connection faults, a server that is stopping or starting, a lack of resources, and a demoted primary. */
const outageCodes = /^(08|57|53|25006|25P03)/
const deadlock = '40P01'
const triesInDeadlock = 3

/** Drizzle over a pool that outlives the server's restarts. Whatever fails for want of the server is an outage. */
export function openPool(config: pg.PoolConfig): { db: Database; close(): Promise<void> } {
  const pool = new pg.Pool(config)
  // Unheard, a dropped connection would end the process. Whoever is using it gets the error from their query.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))

  /** For one statement or one transaction, so that the loser of a deadlock can simply be run again. */
  async function borrow<Result>(use: (client: pg.Client) => Promise<Result>, tries = 1): Promise<Result> {
    const client = await pool.connect().catch((cause) => {
      throw new DatabaseOutage('No connection to PostgreSQL.', { cause })
    })
    let isBroken = false
    try {
      return await use(queryingWith((query, values) => client.query(query, values).catch(markOutage)))
    } catch (error) {
      isBroken = isOutage(error)
      if (!lostDeadlock(error) || tries === triesInDeadlock) throw error
    } finally {
      client.release(isBroken)
    }
    return borrow(use, tries + 1)
  }

  const db: Database = drizzle({
    client: queryingWith((query, values) => borrow((client) => client.query(query, values))),
  })
  // Drizzle's own never returns a connection whose BEGIN failed, so restarts would drain the pool for good.
  db.transaction = (work, options) =>
    borrow((client) =>
      (drizzle({ client }) as Database).transaction(async (tx) => {
        if (config.query_timeout) await tx.execute(timeLimits(config.query_timeout))
        return work(tx)
      }, options),
    )
  return { db, close: () => pool.end() }
}

/**
 * Has PostgreSQL itself end a transaction whose server has vanished, which would hold its locks for hours.
 * Set for each transaction, since connection poolers refuse such settings on a connection.
 */
const timeLimits = (ms: number): SQL =>
  sql`select set_config(name, ${String(ms)}, true)
      from unnest(array['statement_timeout', 'idle_in_transaction_session_timeout']) name`

/** All that Drizzle asks of a client. */
function queryingWith(query: (query: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>): pg.Client {
  return { query } as pg.Client
}

function markOutage(cause: unknown): never {
  const isAboutTheQuery =
    cause instanceof pg.DatabaseError ? !outageCodes.test(cause.code ?? '') : cause instanceof TypeError
  throw isAboutTheQuery ? cause : new DatabaseOutage('PostgreSQL stopped answering.', { cause })
}

function lostDeadlock(error: unknown): boolean {
  return error instanceof pg.DatabaseError
    ? error.code === deadlock
    : error instanceof Error && lostDeadlock(error.cause)
}
