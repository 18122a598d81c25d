import { expect, it } from 'vitest'
import { currentUser } from '../../src/core/accounts/sessions.js'
import { day } from '../../src/core/durations.js'
import { password } from '../support/test-app.js'
import { freshApp, replies, replyTo } from './setup.js'

const expired = { code: 'unauthenticated', redirect: '/auth?expired=true' }

it('keeps a session for 30 days, across a restart', async () => {
  const app = await freshApp()
  const user = await app.signUp()
  await app.restart()

  app.passTime(29 * day)
  expect((await user.get('/api/user')).status).toBe(200)
  app.passTime(day)
  const ended = await user.get('/api/user')
  expect(ended.status).toBe(401)
  expect(ended.body).not.toHaveProperty('redirect')
})

it('sends a user whose session ended to log in again, rather than onto the trial', async () => {
  const app = await freshApp()
  const user = await app.signUp()
  app.passTime(30 * day)

  expect(await user.post(replies, replyTo())).toMatchObject({ status: 401, body: expired })
  expect(user.jar.cookie).toBe('')
  expect(await user.post('/api/message-coach', { message: 'hi' })).toMatchObject({ status: 401, body: expired })
})

it('ends a session on the server at logout and at the next login, and leaves other devices alone', async () => {
  const app = await freshApp()
  const phone = await app.signUp()
  const laptop = app.visitor()
  const statusWith = async (Cookie: string) => (await app.visitor({ Cookie }).get('/api/user')).status

  await laptop.post('/api/login', { username: phone.email, password })
  const first = laptop.jar.cookie
  await laptop.post('/api/login', { username: phone.email, password })
  const second = laptop.jar.cookie
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200])

  expect((await laptop.call('/api/logout', { method: 'POST' })).status).toBe(200)
  expect([await statusWith(second), await statusWith(phone.jar.cookie)]).toEqual([401, 200])
  expect((await laptop.call('/api/logout', { method: 'POST' })).status).toBe(200)
})

it('gives each of the requests that share a lookup its own user, or none', async () => {
  const app = await freshApp()
  const tokenOf = ({ jar }) => jar.cookie.split('=')[1]
  const lapsed = await app.signUp()
  app.passTime(30 * day)
  const [ann, ben] = [await app.signUp(), await app.signUp()]
  const tokens = [tokenOf(ben), 'unknown', tokenOf(ann), tokenOf(lapsed), tokenOf(ben)]
  const lookUp = () => Promise.all(tokens.map((token) => currentUser(app.core, token)))

  expect(await lookUp()).toEqual([ben.user, undefined, ann.user, undefined, ben.user])
  await ben.call('/api/logout', { method: 'POST' })
  expect(await lookUp()).toEqual([undefined, undefined, ann.user, undefined, undefined])
})

it('treats a garbled cookie as no session', async () => {
  const app = await freshApp()
  for (const value of ['%00', '%E0%A4%A', '"', 'x'.repeat(5000)]) {
    expect((await app.visitor({ Cookie: `wingnote_session=${value}` }).get('/api/user')).status).toBe(401)
  }
})

it.each([
  [undefined, /^wingnote_session=[\w-]{43}; Max-Age=2592000; Path=\/; HttpOnly; SameSite=Lax$/, null],
  ['https://wingnote.example', /^__Host-wingnote_session=.*; HttpOnly; Secure; SameSite=Lax$/, 'max-age=31536000'],
])('fits the cookie to the public address %s', async (WINGNOTE_URL, cookie, hsts) => {
  const visitor = (await freshApp({ env: { WINGNOTE_URL } })).visitor()
  const { headers } = await visitor.post('/api/register', { email: 'a@example.com', password })

  expect(headers.get('Set-Cookie')).toMatch(cookie)
  expect(headers.get('Strict-Transport-Security')).toBe(hsts)
  expect((await visitor.get('/api/user')).status).toBe(200)
})
