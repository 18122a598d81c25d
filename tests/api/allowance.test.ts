import { expect, it } from 'vitest'
import { longDate } from '../../src/contract/dates.js'
import { day, minute } from '../../src/core/durations.js'
import { reserveUse } from '../../src/core/plans/allowance.js'
import { entitlementOf } from '../../src/core/plans/entitlement.js'
import { sweepUses } from '../../src/core/plans/sweep-uses.js'
import { uses } from '../../src/db/schema.js'
import { scam, scamNotice } from '../support/scripted-engine.js'
import { atOnce, eventually, freshApp, heldApp, paid, replies, replyTo, statusesOf } from './setup.js'

const usage = async (user) => (await user.subscription()).usage
const retry = (user, key: string, text?: string) =>
  user.post(replies, replyTo(text), { headers: { 'Content-Type': 'application/json', 'Idempotency-Key': key } })
async function spend(user, count: number) {
  for (let n = 0; n < count; n++) expect((await user.post(replies, replyTo())).status).toBe(200)
}

it('stops at the limit with the reset date and any warning, and starts again on that date', async () => {
  const app = await freshApp({ env: paid, frozenClock: true })
  const user = await app.signUp()
  await spend(user, 10)
  const { periodEnd } = await user.subscription()

  expect(await user.post(replies, replyTo(scam))).toMatchObject({
    status: 429,
    body: { code: 'quota_exceeded', message: expect.stringContaining(longDate(periodEnd)), notice: scamNotice },
  })
  app.passTime(Date.parse(periodEnd) - app.now().getTime() - 1)
  await user.post('/api/login', { username: user.email, password: user.password })
  expect((await user.post(replies, replyTo())).status).toBe(429)
  app.passTime(1)
  await spend(user, 1)
  expect(await usage(user)).toBe(1)
})

it('lets thirty parallel requests spend only what is left', async () => {
  const app = await freshApp({ env: paid })
  const user = await app.signUp()
  await spend(user, 7)

  const statuses = statusesOf(await atOnce(30, () => user.post(replies, replyTo())))
  expect(statuses).toEqual([...Array(3).fill(200), ...Array(27).fill(429)])
  expect(await usage(user)).toBe(10)
})

it('charges nothing to the requests of a burst that the queue turns away', async () => {
  const { app, engine, call } = await heldApp({ ...paid, WINGNOTE_QUEUE_MAX: '1' })
  const user = await app.signUp()
  const burst = await atOnce(30, () => user.stream(replies, replyTo()))
  const served = burst.filter(({ response }) => response.ok)
  engine.script.held = false
  ;(await call(0)).finish()
  await Promise.all(served.map(({ rest }) => rest()))

  expect([served.length, await usage(user)]).toEqual([2, 2])
  await spend(user, 8)
})

it('charges nothing for a failure, or for hanging up before an option, but does after one', async () => {
  const { app, call } = await heldApp(paid)
  const user = await app.signUp()
  const rows = () => app.core.db.$count(uses)

  const failing = await user.stream(replies, replyTo())
  ;(await call(0)).sendOption()
  ;(await call(0)).fail()
  expect((await failing.rest()).at(-1).event).toBe('error')
  ;(await user.stream(replies, replyTo())).hangUp()
  await eventually(async () => (await rows()) === 0)

  const reading = await user.stream(replies, replyTo())
  ;(await call(2)).sendOption()
  reading.hangUp()
  await eventually(async () => (await usage(user)) === 1)
})

it('gives back by itself a use that a crash left reserved', async () => {
  const app = await freshApp({ env: paid })
  const user = await app.signUp()
  await spend(user, 9)
  await reserveUse(app.core, { userId: user.user.id, entitlement: await entitlementOf(app.core, user.user) })

  expect((await user.post(replies, replyTo())).body.message).toMatch(/held by requests that are still running/)
  app.passTime(4 * minute)
  await spend(user, 1)
})

it('gives two free reruns of one key and body, for ten minutes, even at the limit', async () => {
  const app = await freshApp({ env: paid })
  const [ann, ben] = await atOnce(2, () => app.signUp())

  for (const expected of [1, 1, 1, 2]) {
    await retry(ann, 'one')
    expect(await usage(ann)).toBe(expected)
  }
  await atOnce(3, () => retry(ann, 'two'))
  await retry(ann, 'three')
  await retry(ann, 'three', 'Another message')
  await retry(ben, 'three')
  expect([await usage(ann), await usage(ben)]).toEqual([5, 1])

  await spend(ann, 5)
  await ann.post('/api/about-me', { text: 'I tune pianos' }, { method: 'PUT' })
  expect((await retry(ann, 'three')).status).toBe(200)
  app.passTime(10 * minute)
  expect((await retry(ann, 'three')).status).toBe(429)
})

it('charges once when a retry succeeds and the request that it overlapped fails', async () => {
  const { app, call } = await heldApp(paid)
  const user = await app.signUp()
  const both = atOnce(2, () => retry(user, 'key'))
  await eventually(async () => (await app.core.db.$count(uses)) === 2)
  ;(await call(0)).fail()
  ;(await call(1)).finish()

  expect([statusesOf(await both), await usage(user)]).toEqual([[200, 503], 1])
})

it('keeps the count through an upgrade, and leaves behind the uses of a plan that has ended', async () => {
  const app = await freshApp({ env: paid })
  const user = await app.signUp()
  await spend(user, 4)
  await app.grant(user.email, 'basic', new Date(Date.now() + day).toISOString())
  await spend(user, 8)

  expect(await user.subscription()).toMatchObject({ tier: 'basic', usage: 12 })
  app.passTime(day)
  expect(await user.subscription()).toMatchObject({ tier: 'free', usage: 4, grant: null })
})

it('forgets the hash of a request after ten minutes, and the use after two months', async () => {
  const app = await freshApp({ env: paid })
  await retry(await app.signUp(), 'key')
  const afterSweep = async (ms: number) => {
    app.passTime(ms)
    await sweepUses(app.core)
    return app.core.db.select().from(uses)
  }

  expect(await afterSweep(minute)).toMatchObject([{ retryHash: expect.any(String) }])
  expect(await afterSweep(10 * minute)).toMatchObject([{ retryHash: null }])
  expect(await afterSweep(63 * day)).toEqual([])
})
