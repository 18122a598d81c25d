import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { hourlyLimits } from '../../src/core/limits/abuse-limits.js'
import { isStoredIn } from '../support/data-folder.js'
import { password, startTestApp, type TestApp } from '../support/test-app.js'
import { atOnce, freshApp, statusesOf } from './setup.js'

let app: TestApp
beforeAll(async () => {
  app = await startTestApp()
})
afterAll(() => app.close())

const register = (body: unknown) => app.visitor().post('/api/register', body)
const logIn = (username: unknown, typed: unknown = password) =>
  app.visitor().post('/api/login', { username, password: typed })

describe('signing up', () => {
  it('logs the new user in and shows only the public fields', async () => {
    const ada = app.visitor()
    const email = ' Ada@Example.com '
    const created = await ada.post('/api/register', {
      username: email,
      email,
      password,
      phoneNumber: '+44 7700 900123',
    })

    expect(created.status).toBe(201)
    expect(created.body).toEqual({
      id: expect.any(Number),
      username: 'ada@example.com',
      email: 'ada@example.com',
      phoneNumber: '+44 7700 900123',
      isVerified: false,
      isPhoneVerified: false,
      createdAt: expect.stringMatching(/^\d{4}-.*Z$/),
    })
    expect((await ada.get('/api/user')).body).toEqual(created.body)
  })

  it('gives an address to one account, however it is typed and however many ask at once', async () => {
    const tries = await atOnce(4, (n) => register({ email: n % 2 ? 'bo@example.com' : ' BO@example.com', password }))

    expect(statusesOf(tries)).toEqual([201, 400, 400, 400])
    expect(tries.find(({ status }) => status === 400).body.message).toContain('already exists')
  })

  it('refuses a username that another account has in any letter case', async () => {
    await app.signUp({ username: 'Cy' })
    const { body } = await register({ email: 'other@example.com', username: 'cY', password })
    expect(body).toEqual({ code: 'invalid_input', message: 'Username is already taken.' })
  })

  it.each([
    [{ email: undefined }, 400, 'Email is required.'],
    [{ email: 'not an address' }, 400, 'Email must be a valid email address.'],
    [{ email: 'a@example.com,b@example.com' }, 400, 'Email must be a valid email address.'],
    [{ email: 'a\0@example.com' }, 400, 'Email must not hold control or invisible characters.'],
    [{ email: `${'a'.repeat(300)}@example.com` }, 413, 'Email is over the limit of 254 characters.'],
    [{ username: 'ada@example.com' }, 400, 'Username must be the same as the email, or have no @.'],
    [{ username: 'half \ud83d' }, 400, 'Username must not hold control or invisible characters.'],
    [{ password: '12345' }, 400, 'Password must be at least 6 characters.'],
    [{ password: 'x'.repeat(257) }, 413, 'Password is over the limit of 256 characters.'],
    [{ password: 123456 }, 400, 'Password must be text.'],
    [{ phoneNumber: '077\0' }, 400, 'Phone number may hold only digits, spaces and the signs + - . ( ).'],
  ])('names the field and the cause (%#)', async (change, status, message) => {
    const refused = await register({ email: 'new@example.com', password, ...change })
    expect(refused).toMatchObject({ status, body: { message } })
  })

  it('stores neither the password nor the session token', async () => {
    const di = await app.signUp({ email: 'di@example.com', password: 'a password like no other' })

    expect(isStoredIn(app.dataDir, 'di@example.com')).toBe(true)
    expect(isStoredIn(app.dataDir, '$argon2id$v=19$m=19456,t=2,p=1$')).toBe(true)
    expect(isStoredIn(app.dataDir, di.password)).toBe(false)
    expect(isStoredIn(app.dataDir, di.jar.cookie.split('=')[1])).toBe(false)
  })

  it('limits sign-ups from one address', async () => {
    const crowded = await freshApp()
    await atOnce(hourlyLimits.signUps, () => crowded.signUp())

    const refused = await crowded.visitor().post('/api/register', { email: 'late@example.com', password })
    expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } })
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0)
  })
})

describe('logging in', () => {
  it('takes the email or the username, in any letter case', async () => {
    const { user } = await app.signUp({ email: 'elodie@example.com', username: 'Élodie' })

    expect((await logIn(' ELODIE@example.com ')).body).toEqual(user)
    expect((await logIn('éLODIE')).body).toEqual({ ...user, username: 'Élodie' })
  })

  it('answers a wrong password and an unknown name alike', async () => {
    const { email } = await app.signUp()
    const answers = [await logIn(email, 'wrong'), await logIn("nobody' or 1=1 --")]

    const refusal = { status: 401, body: { code: 'unauthenticated', message: 'Invalid username or password' } }
    expect(answers.map(({ status, body }) => ({ status, body }))).toEqual([refusal, refusal])
  })

  it('checks the whole password, as typed, in either form of an accent', async () => {
    const { email } = await app.signUp({ password: ' caf\u00e9\0tail' })

    expect((await logIn(email, ' cafe\u0301\0tail')).status).toBe(200)
    expect((await logIn(email, ' caf\u00e9\0other')).status).toBe(401)
    expect((await logIn(email, 'caf\u00e9\0tail')).status).toBe(401)
  })

  it.each([['a\0b'], [''], [null], [{ $ne: null }]])('refuses the name %j as bad input', async (name) => {
    expect(await logIn(name)).toMatchObject({ status: 400, body: { code: 'invalid_input' } })
  })
})
