import { expect, it } from 'vitest'
import { hour } from '../../src/core/durations.js'
import { isStoredIn } from '../support/data-folder.js'
import { password } from '../support/test-app.js'
import { atOnce, behindProxy, freshApp, from, statusesOf } from './setup.js'

async function account(env = {}) {
  const app = await freshApp({ env: { ...behindProxy, ...env }, frozenClock: true })
  const { email } = await app.signUp()
  const logIn = (address: string, typed: string, username = email) =>
    app.visitor(from(address)).post('/api/login', { username, password: typed })
  return { app, email, logIn }
}

it('makes a guesser wait longer and longer, even when the guesses come at once', async () => {
  const { app, email, logIn } = await account()
  const guesses = await atOnce(8, (n) => logIn('192.0.2.1', 'guess', n % 2 ? email : email.toUpperCase()))
  expect(statusesOf(guesses)).toEqual([401, 401, 401, 401, 401, 429, 429, 429])

  const waiting = await logIn('192.0.2.1', password)
  expect(waiting.body).toEqual({ code: 'rate_limited', message: 'Too many failed logins. Try again in 5 seconds.' })
  app.passTime(5000)
  await logIn('192.0.2.1', 'guess')
  expect((await logIn('192.0.2.1', 'guess')).headers.get('Retry-After')).toBe('10')
  app.passTime(10_000)
  expect((await logIn('192.0.2.1', password)).status).toBe(200)
})

it('slows down a name that has no account just the same, and stores neither it nor the address', async () => {
  const { app, logIn } = await account()
  const guesses = await atOnce(6, () => logIn('192.0.2.1', 'guess', 'nobody@example.com'))

  expect(statusesOf(guesses)).toEqual([401, 401, 401, 401, 401, 429])
  expect(isStoredIn(app.dataDir, 'nobody@example.com')).toBe(false)
  expect(isStoredIn(app.dataDir, '192.0.2.1')).toBe(false)
})

it('leaves each guesser in a crowd one try, and the owner still gets in', async () => {
  const { logIn } = await account()
  await atOnce(10, (n) => logIn(`192.0.2.${n}`, 'guess'))

  expect(statusesOf(await atOnce(2, () => logIn('192.0.2.99', 'guess')))).toEqual([401, 429])
  expect((await logIn('198.51.100.1', password)).status).toBe(200)
})

it('slows down an address that tries many accounts, and forgets it after a quiet hour', async () => {
  const { app, logIn } = await account()
  await atOnce(20, (n) => logIn('192.0.2.1', 'guess', `name${n}`))
  expect((await logIn('192.0.2.1', 'guess')).status).toBe(429)

  app.passTime(hour)
  expect(statusesOf(await atOnce(2, () => logIn('192.0.2.1', 'guess')))).toEqual([401, 401])
})

it('does not slow anyone down with the rate limits off', async () => {
  const { logIn } = await account({ WINGNOTE_RATE_LIMIT: 'off' })
  expect(statusesOf(await atOnce(7, () => logIn('192.0.2.1', 'guess')))).not.toContain(429)
})
