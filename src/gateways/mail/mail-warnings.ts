import type { MailSettings } from './mailer.js'

/** What would keep mail from reaching people, on a site that they can visit. */
export function mailWarnings(mail: MailSettings, publicUrl: string): string[] {
  const warnings: string[] = []
  if (!mail.smtpUrl) {
    warnings.push(
      `SMTP_URL is not set, so NO MAIL IS SENT: nobody at ${publicUrl} can verify an address or reset a password. ` +
        `Mail is saved in ${mail.folder}, and whoever reads the links printed here can take over an account.`,
    )
  }
  if (!mail.senderIsSet) {
    warnings.push(
      `Neither MAIL_FROM nor WINGNOTE_SUPPORT_EMAIL is set, so mail comes from ${mail.supportEmail} and the ` +
        'contact form writes to it. Set them to addresses that you own.',
    )
  }
  return warnings
}
