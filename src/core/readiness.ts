import { sql } from 'drizzle-orm'
import type { Readiness } from '../contract/model-status.js'
import type { Core } from './core.js'

export async function readiness({ db, engine, queue }: Core): Promise<Readiness> {
  const database = await db.execute(sql`select 1`).then(
    () => true,
    () => false,
  )
  const model = engine.status()
  return { ready: database && model.state === 'ready' && !queue.isClosing, database, model }
}
