import { and, eq, gt, ne } from 'drizzle-orm'
import type { ServerLoad } from '../../contract/operator.js'
import { servers } from '../../db/schema.js'
import type { Core } from '../core.js'
import { after, second } from '../durations.js'

export const reportEveryMs = 5 * second

const ownLoad = ({ engine, queue }: Core): ServerLoad => ({ model: engine.status().state, ...queue.load })

/** Tells the other servers what this one is doing. */
export async function reportLoad(core: Core): Promise<void> {
  const report = { ...ownLoad(core), expiresAt: after(core.now(), 3 * reportEveryMs) }
  await core.db
    .insert(servers)
    .values({ id: core.serverId, ...report })
    .onConflictDoUpdate({ target: servers.id, set: report })
}

export async function withdrawReport({ db, serverId }: Core): Promise<void> {
  await db.delete(servers).where(eq(servers.id, serverId))
}

/** This server as it is now, then the others as they last reported. */
export async function serverLoads(core: Core): Promise<ServerLoad[]> {
  const others = await core.db
    .select({ model: servers.model, running: servers.running, waiting: servers.waiting })
    .from(servers)
    .where(and(ne(servers.id, core.serverId), gt(servers.expiresAt, core.now())))
    .orderBy(servers.id)
  return [ownLoad(core), ...others]
}
