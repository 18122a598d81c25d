import { folderMailer } from './folder-mailer.js'
import type { Mailer } from './mail.js'
import { smtpMailer } from './smtp-mailer.js'

export interface MailSettings {
  /** Without one, mail is written to `folder`. */
  smtpUrl?: string
  from: string
  supportEmail: string
  /** False while both addresses are a guess from the site's host. */
  senderIsSet: boolean
  folder: string
}

/** `print` shows the operator a line in the terminal. */
export function openMailer({ smtpUrl, from, folder }: MailSettings, print: (line: string) => void): Mailer {
  return smtpUrl ? smtpMailer(smtpUrl, from) : folderMailer(folder, from, print)
}
