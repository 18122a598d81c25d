import { expect, it } from 'vitest'
import { day, hour, minute } from '../../src/core/durations.js'
import { isStoredIn } from '../support/data-folder.js'
import type { SmtpServer } from '../support/smtp-server.js'
import type { TestApp } from '../support/test-app.js'
import { allSent, sender, shareMailingApp, support, verifiedUser } from './mail-setup.js'
import { atOnce, statusesOf } from './setup.js'

let app: TestApp
let smtp: SmtpServer
shareMailingApp((...started) => {
  ;[app, smtp] = started
})

const open = (token: string) => app.visitor().get(`/api/verify-email/${token}`)

it('mails a link at sign-up that verifies, even after a scanner, and logs nobody in', async () => {
  const ada = await app.signUp()
  const mail = await smtp.nextMail(ada.email)

  expect(mail.link).toMatch(/^https:\/\/wingnote\.example\/verify-email\?token=[\w-]{43}$/)
  expect(mail.html).toContain(`href="${mail.link}"`)
  expect(mail).toMatchObject({ from: { name: 'Wingnote', address: sender }, replyTo: [{ address: support }] })
  expect(mail.header('List-Unsubscribe')).toBeUndefined()
  expect(isStoredIn(app.dataDir, mail.token)).toBe(false)

  for (const visit of [await open(mail.token), await open(mail.token)]) {
    expect(visit.body).toEqual({ success: true, message: 'Your email has been verified!' })
    expect(visit.headers.get('Set-Cookie')).toBeNull()
  }
  expect((await ada.get('/api/user')).body.isVerified).toBe(true)
  expect([app.logs, app.printed]).toEqual([[], []])
})

it('keeps each link good for 24 hours, whatever was sent since', async () => {
  const bo = await app.signUp()
  const first = await smtp.nextMail(bo.email)
  app.passTime(day - minute)
  expect((await bo.call('/api/resend-verification', { method: 'POST' })).body.success).toBe(true)
  const second = await smtp.nextMail(bo.email)

  expect((await open(first.token)).status).toBe(200)
  app.passTime(minute)
  expect((await open(first.token)).body).toEqual({ code: 'invalid_input', message: expect.stringContaining('expired') })
  expect((await open(second.token)).status).toBe(200)
})

it.each(['nonsense', '%00', '%E0%A4%A', 'x'.repeat(5000)])('refuses a made-up token (%#)', async (token) => {
  expect((await open(token)).status).toBe(400)
})

it('resends with no pause up to five mails an hour, and then says how long to wait', async () => {
  const cy = await app.signUp()
  const answers = await atOnce(7, () => cy.post('/api/resend-verification', {}))
  expect(statusesOf(answers)).toEqual([200, 200, 200, 200, 429, 429, 429])
  await allSent(app, cy.email)
  expect(smtp.mailsTo(cy.email)).toHaveLength(5)

  app.passTime(20 * minute)
  const refused = await cy.post('/api/resend-verification', {})
  expect(refused.body.message).toBe('Too many emails to your address. Try again in 40 minutes.')
  expect(refused.headers.get('Retry-After')).toBe('2400')
  app.passTime(hour - 20 * minute)
  expect((await cy.post('/api/resend-verification', {})).status).toBe(200)
})

it('resends nothing to a verified user or a visitor', async () => {
  const di = await verifiedUser(app, smtp)

  expect((await di.post('/api/resend-verification', {})).body.message).toBe('Your email is already verified.')
  expect((await app.visitor().post('/api/resend-verification', {})).status).toBe(401)
  await allSent(app, di.email)
  expect(smtp.mailsTo(di.email)).toHaveLength(1)
})
