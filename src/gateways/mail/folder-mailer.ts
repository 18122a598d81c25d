import { randomBytes } from 'node:crypto'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createTransport } from 'nodemailer'
import { MailError, type Mailer } from './mail.js'
import { toMessage } from './to-message.js'

/** For a machine with no SMTP server. The files hold working links, so only their owner may read them. */
export function folderMailer(folder: string, from: string, print: (line: string) => void): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' })
  return {
    async send(mail) {
      const { message } = await transport.sendMail(toMessage(mail, from))
      const file = join(folder, `${new Date().toISOString().replaceAll(':', '')}-${randomBytes(3).toString('hex')}.eml`)
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 })
        writeFileSync(`${file}.part`, message as Buffer, { mode: 0o600, flush: true })
        renameSync(`${file}.part`, file)
      } catch (error) {
        throw new MailError('unavailable', { code: (error as NodeJS.ErrnoException).code })
      }
      print(`SMTP_URL is not set, so a mail was saved as ${file}${mail.link ? `\n  Its link: ${mail.link}` : ''}`)
    },
    close: () => transport.close(),
  }
}
