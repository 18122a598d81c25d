import { beforeEach, expect, it } from 'vitest'
import { listAudience } from '../../src/core/audience/list-audience.js'
import { hour } from '../../src/core/durations.js'
import { hourlyLimits } from '../../src/core/limits/abuse-limits.js'
import type { SmtpServer } from '../support/smtp-server.js'
import type { TestApp } from '../support/test-app.js'
import { allSent, sender, shareMailingApp, support } from './mail-setup.js'
import { atOnce, freshApp, from, statusesOf } from './setup.js'

let app: TestApp
let smtp: SmtpServer
shareMailingApp((...started) => {
  ;[app, smtp] = started
})
beforeEach(() => app.passTime(hour))

const form = { name: 'Zoë Ng', email: 'zoe@example.com', subject: 'Café £4.99 💌', message: 'Hello,\n\nA question.' }
const write = (change = {}, address = '192.0.2.1') =>
  app.visitor(from(address)).post('/api/contact', { ...form, ...change })

it('stores a message and mails it to support alone, ready to be answered', async () => {
  const { body } = await write({ email: ' Zoe@Example.com' })
  const mail = await smtp.nextMail(support)

  expect(body).toEqual({ success: true, message: "Thank you for your message! We'll get back to you soon." })
  expect(mail).toMatchObject({
    subject: `Contact form: ${form.subject}`,
    from: { address: sender },
    replyTo: [{ address: form.email }],
  })
  expect(mail.text).toContain('Zoë Ng (zoe@example.com) wrote:\n\n> Hello,\n> \n> A question.')
  expect(await listAudience(app.core, 'contact')).toEqual([{ ...form, receivedAt: app.now().toISOString() }])
  expect(smtp.mails).toHaveLength(1)
})

it('keeps what was typed as text, in headers and in HTML', async () => {
  await write({
    name: '<img src=x>\0\nZoë',
    subject: 'Hi\r\nBcc: other@example.com',
    message: '<script>"&\0\r\n.\r\nhalf \ud83d',
  })
  const mail = await smtp.nextMail(support)

  expect(mail).toMatchObject({ subject: 'Contact form: Hi Bcc: other@example.com', recipients: [support] })
  expect(mail.header('Bcc')).toBeUndefined()
  expect(mail.html).toContain('&lt;img src=x&gt; Zoë')
  expect(mail.html).toContain('&lt;script&gt;&quot;&amp;<br>.<br>half \uFFFD')
})

it('does not let a subject pass for an encoded header', async () => {
  const subject = '=?UTF-8?Q?a=0D=0Ab?='
  await write({ subject })
  expect((await smtp.nextMail(support)).subject).toBe(`Contact form: ${subject}`)
})

it.each([
  [{ name: undefined }, 400, 'Name is required.'],
  [{ email: 'zoe' }, 400, 'Email must be a valid email address.'],
  [{ subject: '\0\u200b\n' }, 400, 'Subject is required.'],
  [{ subject: 'x'.repeat(201) }, 413, 'Subject is over the limit of 200 characters.'],
  [{ message: 7 }, 400, 'Message must be text.'],
  [{ message: 'x'.repeat(4001) }, 413, 'Message is over the limit of 4,000 characters.'],
])('names the field and the cause (%#)', async (change, status, message) => {
  expect(await write(change)).toMatchObject({ status, body: { message } })
})

it('limits one network, and holds back none of what it accepts', async () => {
  const before = smtp.mailsTo(support).length
  const answers = await atOnce(hourlyLimits.contactMessages + 1, () => write({}, '192.0.2.77'))
  expect(statusesOf(answers).slice(-2)).toEqual([200, 429])
  await allSent(app, support)
  expect(smtp.mailsTo(support)).toHaveLength(before + hourlyLimits.contactMessages)
})

it('limits no network with the rate limits off', async () => {
  const visitor = (await freshApp({ env: { WINGNOTE_RATE_LIMIT: 'off' } })).visitor()
  expect(
    statusesOf(await atOnce(hourlyLimits.contactMessages + 1, () => visitor.post('/api/contact', form))),
  ).not.toContain(429)
})
