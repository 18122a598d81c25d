import { join } from 'node:path'
import type { MailSettings } from '../gateways/mail/mailer.js'
import { addressOf } from './setting-values.js'
import type { Variables } from './setting-variables.js'

/** The sender and the support address each stand in for the other. */
export function chooseMail(data: Variables): MailSettings {
  const { hostname } = new URL(data.WINGNOTE_URL ?? 'http://localhost')
  const supportEmail = data.WINGNOTE_SUPPORT_EMAIL ?? addressOf(data.MAIL_FROM ?? `support@${hostname}`)
  return {
    smtpUrl: data.SMTP_URL,
    from: data.MAIL_FROM ?? `Wingnote <${supportEmail}>`,
    supportEmail,
    senderIsSet: Boolean(data.MAIL_FROM ?? data.WINGNOTE_SUPPORT_EMAIL),
    folder: join(data.WINGNOTE_DATA_DIR, 'mail'),
  }
}
