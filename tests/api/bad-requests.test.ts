import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import type { ApiClient } from '../support/api-client.js'
import { startTestApp, type TestApp } from '../support/test-app.js'
import { atOnce, replies, replyTo, statusesOf } from './setup.js'

let app: TestApp
let user: ApiClient
beforeAll(async () => {
  app = await startTestApp({ env: { WINGNOTE_URL: 'https://wingnote.example', WINGNOTE_RATE_LIMIT: 'off' } })
  user = await app.signUp()
})
afterAll(() => app.close())

describe('a body that cannot be used', () => {
  const json = 'application/json'
  const huge = JSON.stringify(replyTo('x'.repeat(300_000)))

  it.each([
    ['', json, 400, 'The request body is empty. Send a JSON object.'],
    ['{"mode":', json, 400, 'The request body is not valid JSON.'],
    ['mode=tone_reply', 'application/x-www-form-urlencoded', 400, 'The Content-Type header must be application/json.'],
    ['{}', 'text/plain', 400, 'The Content-Type header must be application/json.'],
    ['{}', 'application/json; charset=utf-8, text/plain', 400, expect.any(String)],
    ['{}', 'application/json; foo', 400, 'The Content-Type header must be application/json.'],
    ['null', json, 400, 'The request must be a JSON object.'],
    ['{}', 'Application/JSON; charset=utf-8', 400, 'mode must be "say_it_better" or "tone_reply".'],
    [huge, json, 413, 'The request is over the limit of 256 KB.'],
  ])('is refused with the cause (%#)', async (body, type, status, message) => {
    const refused = await user.call(replies, { method: 'POST', body, headers: { 'Content-Type': type } })
    expect(refused).toMatchObject({ status, body: { message, code: status === 413 ? 'too_large' : 'invalid_input' } })
  })

  it('is held to the size limit when sent in chunks', async () => {
    const inChunks = (text: string) => user.post(replies, null, { body: new Blob([text]).stream(), duplex: 'half' })
    expect((await inChunks(JSON.stringify(replyTo()))).status).toBe(200)
    expect((await inChunks(huge)).body.message).toContain('256 KB')
  })

  it('is refused in words even while megabytes of it are still on their way', async () => {
    const answers = await atOnce(5, () => user.post(replies, replyTo('x'.repeat(20_000_000))))
    expect(statusesOf(answers)).toEqual([413, 413, 413, 413, 413])
    expect((await user.post(replies, replyTo())).status).toBe(200)
  })

  it.each([
    [{ messageToReplyTo: ' \n' }, 400, 'messageToReplyTo must not be empty'],
    [{ messageToReplyTo: 7 }, 400, 'messageToReplyTo must be text'],
    [{ messageToReplyTo: 'x'.repeat(4001) }, 413, 'over the limit of 4,000 characters'],
    [{ selectedTone: 'grumpy' }, 400, 'selectedTone must be one of: playful, curious'],
    [{ history: [{ from: 'you', text: 'hi' }] }, 400, 'history.0.from must be "me" or "them"'],
  ])('names the field (%#)', async (change, status, cause) => {
    const refused = await user.post(replies, { ...replyTo(), ...change })
    expect(refused).toMatchObject({ status, body: { message: expect.stringContaining(cause) } })
  })

  it('is reported before a missing login', async () => {
    expect((await app.visitor().post('/api/message-coach', {})).status).toBe(400)
  })

  it('never causes a 500', async () => {
    const value = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue(), fc.constantFrom('\0', '\ud800', 'İß%_\\'))
    const mostly = (good: string) => fc.oneof({ arbitrary: fc.constant(good), weight: 3 }, value)
    const body = fc.record({
      email: mostly('odd@example.com'),
      password: mostly('long enough'),
      phoneNumber: mostly('0123'),
      username: value,
      message: value,
      name: mostly('Odd'),
      subject: value,
      token: value,
    })
    const path = fc.constantFrom(
      '/api/register',
      '/api/login',
      '/api/message-coach',
      '/api/forgot-password',
      '/api/reset-password',
      '/api/newsletter/confirm',
      '/api/contact',
    )
    await fc.assert(
      fc.asyncProperty(path, body, async (path, body) => {
        expect((await app.visitor({ Cookie: user.jar.cookie }).post(path, body)).status).toBeLessThan(500)
      }),
      { seed: 1 },
    )
  })
})

describe('a request from a browser', () => {
  const logOutWith = async (headers) => (await app.visitor(headers).call('/api/logout', { method: 'POST' })).status

  it.each([
    { 'Sec-Fetch-Site': 'cross-site', Origin: 'https://elsewhere.example' },
    { 'Sec-Fetch-Site': 'same-site', Origin: 'http://127.0.0.1:1' },
    { Origin: 'https://elsewhere.example' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
  ])('is refused from another site: %j', async (headers) => {
    expect(await logOutWith(headers)).toBe(403)
  })

  it('is served from the site itself, under either of its addresses', async () => {
    expect(await logOutWith({ Origin: app.url })).toBe(200)
    expect(await logOutWith({ Origin: 'https://wingnote.example' })).toBe(200)
    expect(await logOutWith({ Origin: 'http://localhost:3000', 'Sec-Fetch-Site': 'same-origin' })).toBe(200)
  })

  it('may follow a link from another site', async () => {
    expect((await app.visitor({ 'Sec-Fetch-Site': 'cross-site' }).get('/healthz')).status).toBe(200)
  })
})

it.each(['/api/nothing', '/api/login', '/api', '/api/%00'])('answers GET %s with a JSON 404', async (path) => {
  expect(await user.get(path)).toMatchObject({ status: 404, body: { code: 'not_found' } })
})
