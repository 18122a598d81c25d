export interface Mail {
  to: string
  replyTo?: string
  subject: string
  text: string
  html: string
  /** Where its button leads. */
  link?: string
  /** Takes a POST that unsubscribes the recipient (RFC 8058). */
  oneClickUrl?: string
}

/**
 * `refused`: this mail will never be taken. `deferred`: not now. `unavailable`: the fault is not this mail's,
 * as when the server is down or turns away our password.
 */
export type MailFault = 'refused' | 'deferred' | 'unavailable'

/** It carries codes alone, since a server's own words quote the address. */
export class MailError extends Error {
  override readonly name = 'MailError'

  constructor(
    readonly fault: MailFault,
    readonly codes: { code?: string; reply?: number },
  ) {
    super(`The mail was not sent (${fault}).`)
  }
}

export interface Mailer {
  /** Throws a `MailError` when the mail is not taken. */
  send(mail: Mail): Promise<void>
  close(): void
}
