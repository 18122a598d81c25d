import { describe, expect, it } from 'vitest'
import { consentWording } from '../../src/contract/mailing-lists.js'
import { listAudience } from '../../src/core/audience/list-audience.js'
import { day, hour } from '../../src/core/durations.js'
import { hourlyLimits } from '../../src/core/limits/abuse-limits.js'
import { sweepExpired } from '../../src/core/sweep-expired.js'
import { mailTokens, sentMail, subscribers } from '../../src/db/schema.js'
import type { ReceivedMail, SmtpServer } from '../support/smtp-server.js'
import type { TestApp } from '../support/test-app.js'
import { allSent, shareMailingApp } from './mail-setup.js'
import { atOnce, from, statusesOf } from './setup.js'

let app: TestApp
let smtp: SmtpServer
shareMailingApp((...started) => {
  ;[app, smtp] = started
})

const join = (list: string, email: unknown, address = '192.0.2.1') =>
  app.visitor(from(address)).post(`/api/${list}`, { email })
const confirm = (token: string) => app.visitor().post('/api/newsletter/confirm', { token })
const leave = (link: string) => app.visitor().call(`/api/unsubscribe${new URL(link).search}`, { method: 'POST' })
const leaveBy = (mail: ReceivedMail) => leave(mail.links.at(-1))
const listed = async (list, email: string) => (await listAudience(app.core, list)).find((row) => row.email === email)
const stored = async (email: string) =>
  (await app.core.db.select().from(subscribers)).find((row) => row.email === email)

async function mailCount(email: string) {
  await allSent(app, email)
  return smtp.mailsTo(email).length
}

async function subscribe(email: string) {
  await join('newsletter', email)
  const confirmation = await smtp.nextMail(email, /^Confirm/)
  await confirm(confirmation.token)
  return { confirmation, welcome: await smtp.nextMail(email, /^Welcome/) }
}

describe('the waitlist', () => {
  it('adds an address once, however it is typed, and answers a repeat the same', async () => {
    const answers = await atOnce(4, (n) => join('waitlist', n % 2 ? 'ada@example.com' : ' ADA@Example.com '))

    for (const { body } of answers) {
      expect(body).toEqual({
        success: true,
        message: "You've been added to our beta waiting list. We'll be in touch soon!",
      })
    }
    expect(await mailCount('ada@example.com')).toBe(1)
    expect(await listAudience(app.core, 'waitlist')).toMatchObject([
      { email: 'ada@example.com', joinedAt: app.now().toISOString(), unsubscribeUrl: smtp.mails[0].links.at(-1) },
    ])
  })

  it('lets nobody but the owner put back an address that left', async () => {
    const email = 'bo@example.com'
    await join('waitlist', email)
    await leaveBy(await smtp.nextMail(email))
    await join('waitlist', email)
    expect(await listed('waitlist', email)).toBeUndefined()

    await confirm((await smtp.nextMail(email)).token)
    expect(await listed('waitlist', email)).toBeDefined()
  })
})

describe('the newsletter', () => {
  it('lists an address only once it is confirmed, and records the wording and the time', async () => {
    const email = 'cy@example.com'
    const asNew = await join('newsletter', email)
    const mail = await smtp.nextMail(email)
    expect(mail.link).toContain('https://wingnote.example/newsletter/confirm?token=')
    expect(mail.text).toContain(consentWording.newsletter)
    expect(await listed('newsletter', email)).toBeUndefined()

    app.passTime(day)
    const confirmedAt = app.now()
    expect((await confirm(mail.token)).status).toBe(200)
    app.passTime(day)
    expect((await confirm(mail.token)).status).toBe(200)
    expect((await join('newsletter', email)).body).toEqual(asNew.body)

    expect(await stored(email)).toMatchObject({ wording: consentWording.newsletter, confirmedAt })
    expect([await listed('newsletter', email), await listed('waitlist', email)]).toEqual([expect.anything(), undefined])
    expect(await mailCount(email)).toBe(2)
  })

  it('unsubscribes in one click from a mail program, for good, and only from that list', async () => {
    const email = 'di@example.com'
    await join('waitlist', email)
    const { confirmation, welcome } = await subscribe(email)
    const [, path] = /^<https:\/\/wingnote\.example(\/api\/unsubscribe\?token=\S+)>$/.exec(
      welcome.header('List-Unsubscribe'),
    )
    const body = new URLSearchParams(welcome.header('List-Unsubscribe-Post'))
    const mailProgram = app.visitor({ 'Sec-Fetch-Site': 'cross-site' })

    await mailProgram.get(path)
    expect(await listed('newsletter', email)).toBeDefined()
    expect(`${body}`).toBe('List-Unsubscribe=One-Click')
    expect(statusesOf(await atOnce(2, () => mailProgram.call(path, { method: 'POST', body })))).toEqual([200, 200])
    expect((await confirm(confirmation.token)).status).toBe(400)
    expect([await listed('newsletter', email), await listed('waitlist', email)]).toEqual([undefined, expect.anything()])
  })

  it('takes back someone who changes their mind, and honours a link that is years old', async () => {
    const email = 'ed@example.com'
    const { welcome } = await subscribe(email)
    await leaveBy(welcome)
    await subscribe(email)
    expect(await listed('newsletter', email)).toBeDefined()

    app.passTime(900 * day)
    await leaveBy(welcome)
    expect(await listed('newsletter', email)).toBeUndefined()
  })

  it('asks to confirm once an hour at most, and not for a month once turned down', async () => {
    const email = 'flo@example.com'
    await atOnce(3, () => join('newsletter', email))
    expect(await mailCount(email)).toBe(1)
    app.passTime(hour)
    await join('newsletter', email)
    expect(await mailCount(email)).toBe(2)

    await leaveBy(await smtp.nextMail(email))
    app.passTime(29 * day)
    await join('newsletter', email)
    expect(await mailCount(email)).toBe(2)
  })

  it('forgets an address that was never confirmed, and remembers one that left', async () => {
    await leaveBy((await subscribe('left@example.com')).welcome)
    await join('newsletter', 'silent@example.com')
    const { token } = await smtp.nextMail('silent@example.com')
    await allSent(app, 'silent@example.com')
    app.passTime(31 * day)
    expect((await confirm(token)).body.message).toContain('expired')
    await sweepExpired(app.core)

    expect([await stored('silent@example.com'), await stored('left@example.com')]).toMatchObject([
      undefined,
      { status: 'unsubscribed' },
    ])
    expect([await app.core.db.$count(mailTokens), await app.core.db.$count(sentMail)]).toEqual([0, 0])
  })
})

it('refuses an unsubscribe link that is missing or altered', async () => {
  const { unsubscribeUrl } = await listed('waitlist', 'ada@example.com')
  const [unsigned] = unsubscribeUrl.split('_')

  for (const link of [unsigned, `${unsubscribeUrl}x`, 'https://a.example/?token=%00', 'https://a.example/']) {
    expect((await leave(link)).body.code).toBe('invalid_input')
  }
  expect(await listed('waitlist', 'ada@example.com')).toBeDefined()
})

it.each([
  [undefined, 'Email is required.'],
  ['a@example.com, b@example.com', 'Email must be a valid email address.'],
  ['a@example.com\r\nBcc: b@example.com', 'Email must not hold control or invisible characters.'],
])('names what is wrong with the address %j', async (email, message) => {
  for (const list of ['waitlist', 'newsletter'])
    expect(await join(list, email)).toMatchObject({ status: 400, body: { message } })
})

it('limits one network', async () => {
  const answers = await atOnce(hourlyLimits.listRequests + 1, () => join('waitlist', 'ada@example.com', '192.0.2.77'))
  expect(statusesOf(answers).slice(-2)).toEqual([200, 429])
})
