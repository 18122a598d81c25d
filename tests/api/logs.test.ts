import { DrizzleQueryError } from 'drizzle-orm'
import { expect, it } from 'vitest'
import { scam, scamNotice } from '../support/scripted-engine.js'
import { freshApp, heldApp, replies, replyTo } from './setup.js'

it('logs nothing for ordinary use and ordinary mistakes', async () => {
  const app = await freshApp()
  const user = await app.signUp()
  await user.post(replies, replyTo())
  await user.post(replies, {})
  await user.post('/api/login', { username: user.email, password: 'wrong' })
  await user.get('/api/nothing')

  expect(app.logs).toEqual([])
})

it('logs where an unexpected error came from, and none of what it quotes', async () => {
  const { app, call } = await heldApp()
  const quoted = 'secret words\n    at secret line'
  const cause = Object.assign(new Error(quoted), { code: '22021', detail: quoted })
  const request = (await app.signUp()).post(`${replies}?secret`, replyTo(scam))
  ;(await call(0)).fail(new DrizzleQueryError('select $1', [quoted], cause))

  const { status, body } = await request
  expect(status).toBe(500)
  expect(body).toEqual({ code: 'internal', message: expect.stringContaining('our side'), notice: scamNotice })
  expect(app.logs.map((line) => JSON.parse(line))).toMatchObject([
    { route: `POST ${replies}`, error: { type: 'DrizzleQueryError', cause: { code: '22021' } } },
  ])
  expect(app.logs[0]).toContain('logs.test.ts')
  expect(app.logs[0]).not.toMatch(/secret|127\.0\.0\.1|example\.com/)
})
