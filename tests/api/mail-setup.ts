import { beforeAll } from 'vitest'
import { outbox } from '../../src/db/schema.js'
import { type SmtpServer, startSmtpServer } from '../support/smtp-server.js'
import { startTestApp, type TestApp } from '../support/test-app.js'
import { eventually } from './setup.js'

export const support = 'help@wingnote.example'
export const sender = 'post@wingnote.example'

/** One app and one SMTP server for a file's tests. Time moves only through `passTime`. */
export function shareMailingApp(receive: (app: TestApp, smtp: SmtpServer) => void, env = {}) {
  beforeAll(async () => {
    const smtp = await startSmtpServer()
    const app = await startTestApp({
      frozenClock: true,
      env: {
        ...smtp.env,
        WINGNOTE_URL: 'https://wingnote.example',
        MAIL_FROM: `Wingnote <${sender}>`,
        WINGNOTE_SUPPORT_EMAIL: support,
        WINGNOTE_TRUST_PROXY: '1',
        ...env,
      },
    })
    receive(app, smtp)
    return async () => {
      await app.close()
      await smtp.close()
    }
  })
}

export const queuedFor = async (app: TestApp, address: string) =>
  (await app.core.db.select().from(outbox)).filter(({ to }) => to === address)

/** Waits until no more than `left` mails to the address are queued, so that what was sent can be counted. */
export const allSent = (app: TestApp, address: string, left = 0) =>
  eventually(async () => (await queuedFor(app, address)).length <= left)

export async function verifiedUser(app: TestApp, smtp: SmtpServer, account = {}) {
  const user = await app.signUp(account)
  await user.get(`/api/verify-email/${(await smtp.nextMail(user.email, /Verify/)).token}`)
  return user
}
