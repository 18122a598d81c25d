export interface MailSettings {
  /** Without one, mail is written to `folder`. */
  smtpUrl?: string
  from: string
  supportEmail: string
  folder: string
}

export interface Mailer {
  close(): void
}

/** `print` shows the operator a line in the terminal. */
export function openMailer(_settings: MailSettings, _print: (line: string) => void): Mailer {
  return { close() {} }
}
