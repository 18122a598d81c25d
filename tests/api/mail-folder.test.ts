import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { mailWarnings } from '../../src/gateways/mail/mail-warnings.js'
import { decode } from '../support/smtp-server.js'
import { eventually, freshApp } from './setup.js'

it('saves mail for its owner alone and prints the link, when there is no SMTP server', async () => {
  const app = await freshApp()
  const ada = await app.signUp()
  const printed = await eventually(() => app.printed[0])
  const folder = join(app.dataDir, 'mail')
  const [file] = readdirSync(folder).map((name) => join(folder, name))
  const mail = await decode(readFileSync(file))

  expect(file).toMatch(/\.eml$/)
  expect([statSync(folder).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600])
  expect(mail.to).toMatchObject([{ address: ada.email }])
  expect(printed).toContain(`${app.url}/verify-email?token=${mail.token}`)
  expect((await ada.get(`/api/verify-email/${mail.token}`)).status).toBe(200)
  expect(app.logs).toEqual([])
})

it('warns of missing mail settings only on a public address', () => {
  const unset = { from: 'support@a.example', supportEmail: 'support@a.example', folder: '/mail', senderIsSet: false }
  const set = { ...unset, smtpUrl: 'smtps://mail.a.example', senderIsSet: true }

  expect(mailWarnings(unset, 'https://a.example')).toEqual([
    expect.stringContaining('SMTP_URL'),
    expect.stringContaining('MAIL_FROM'),
  ])
  expect(mailWarnings(set, 'https://a.example')).toEqual([])
  for (const url of [undefined, 'http://localhost:3000', 'http://127.0.0.1', 'http://[::1]:3000']) {
    expect(mailWarnings(unset, url)).toEqual([])
  }
})
