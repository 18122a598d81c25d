import { MailError } from '../../gateways/mail/mail.js'
import type { MailSettings } from '../../gateways/mail/mailer.js'
import { smtpMailer } from '../../gateways/mail/smtp-mailer.js'
import { type Finding, failed, ok } from './finding.js'

const words = 'This is the test mail that "wingnote doctor" was asked to send.'
const testMail = { subject: 'A test from Wingnote', text: words, html: `<p>${words}</p>` }

/** Logs in to the SMTP server, and sends a mail only if given an address. */
export async function checkMail(mail: MailSettings, isPublic: boolean, to?: string): Promise<Finding[]> {
  const { smtpUrl, from, folder, senderIsSet } = mail
  const unsent = `SMTP_URL is not set, so mail is saved in ${folder} and never sent.`
  const guessed = failed(`The sender, ${from}, is a guess.`, 'Set MAIL_FROM to an address that you own.')
  const sender = isPublic && !senderIsSet ? [guessed] : []
  if (!smtpUrl) {
    return [isPublic || to ? failed(unsent, 'Set SMTP_URL, like smtps://user:password@host.') : ok(unsent), ...sender]
  }

  const server = `The SMTP server at ${new URL(smtpUrl).host}`
  const mailer = smtpMailer(smtpUrl, from)
  try {
    await (to ? mailer.send({ ...testMail, to }) : mailer.verify())
    const done = to ? `took a mail for ${to}. See that it arrives` : 'lets us in. To try the sender too, add --mail-to'
    return [ok(`${server} ${done}.`), ...sender]
  } catch (error) {
    if (!(error instanceof MailError)) throw error
    const [cause, cure] = explain(error)
    return [failed(`${server} ${cause} (${error.codes.reply ?? error.codes.code ?? 'no code'}).`, cure), ...sender]
  } finally {
    mailer.close()
  }
}

function explain({ fault, codes: { code = '', reply } }: MailError): [string, string] {
  if (code === 'EAUTH' || reply === 530) {
    return ['wants another user name or password', 'Correct them in SMTP_URL, writing @ as %40, / as %2F and # as %23.']
  }
  if (fault !== 'unavailable') {
    return ['did not take the mail', 'Check the recipient, and that this account may send from MAIL_FROM to anyone.']
  }
  if (code === 'EENVELOPE') return ['refused the sender', 'Set MAIL_FROM to an address that it lets you send from.']
  if (/TLS|SSL|CERT|SIGNATURE/.test(code)) {
    return [
      'could not be reached securely',
      'Use smtps:// for port 465 and smtp:// for 587, with the host name that its certificate has.',
    ]
  }
  return ['does not answer', 'Check the host and port in SMTP_URL, and that this machine may connect to that port.']
}
