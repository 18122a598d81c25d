import { sql } from 'drizzle-orm'
import { expect, it, onTestFinished, vi } from 'vitest'
import { housekeepingMs, startHousekeeping } from '../../src/boot/housekeeping.js'
import { after, day } from '../../src/core/durations.js'
import { unopposed } from '../../src/core/limits/leases.js'
import { sessions, users } from '../../src/db/schema.js'
import { createLog } from '../../src/server/log.js'
import { scratchFolder, withDatabase } from '../support/data-folder.js'
import { openForTest } from './writer.js'

it('sweeps expired sessions on a timer, gives their space back and makes a checkpoint', async () => {
  const database = await openForTest(await withDatabase(scratchFolder()))
  const { db } = database
  const now = new Date()
  const [{ id: userId }] = await db
    .insert(users)
    .values({ username: 'a', email: 'a@example.com', passwordHash: '', createdAt: now })
    .returning()
  const expired = Array.from({ length: 2000 }, (_, n) => ({ tokenHash: `old ${n}`, userId, expiresAt: now }))
  await db.insert(sessions).values([{ tokenHash: 'live', userId, expiresAt: after(now, day) }, ...expired])
  const state = sql`select pg_relation_size('sessions') / 8192 as pages, redo_lsn from pg_control_checkpoint()`
  const [before] = (await db.execute(state)).rows

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const stop = startHousekeeping({ db, now: () => now, takeLease: unopposed }, database, createLog())
  vi.advanceTimersByTime(housekeepingMs)
  await stop()

  const [afterwards] = (await db.execute(state)).rows
  expect(await db.select().from(sessions)).toMatchObject([{ tokenHash: 'live' }])
  expect([before.pages > 10, afterwards.pages]).toEqual([true, 1])
  expect(afterwards.redo_lsn).not.toBe(before.redo_lsn)
})
