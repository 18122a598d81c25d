import PostalMime, { type Email } from 'postal-mime'
import { SMTPServer } from 'smtp-server'
import { vi } from 'vitest'

export interface ReceivedMail extends Email {
  /** Whom the envelope named, whatever the headers say. */
  recipients: string[]
  /** The links of the plain text, in order. The first is the button's. */
  links: string[]
  link: string
  /** The token in that link. */
  token: string | null
  header(name: string): string | undefined
}

export type SmtpServer = Awaited<ReturnType<typeof startSmtpServer>>

/** A real SMTP server on a loopback port. Give the app its `env`. The caller closes it. */
export async function startSmtpServer() {
  const mails: ReceivedMail[] = []
  const taken = new Set<ReceivedMail>()
  const refusals = new Map<string, number>()
  const stalls = new Map<string, Promise<void>>()
  const attempts: string[] = []

  const answerFor = (address: string) =>
    refusals.has(address) ? Object.assign(new Error(`No to ${address}`), { responseCode: refusals.get(address) }) : null

  async function listen(port: number) {
    const started = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onMailFrom: ({ address }, _session, done) => done(answerFor(address)),
      async onRcptTo({ address }, _session, done) {
        attempts.push(address)
        await stalls.get(address)
        done(answerFor(address))
      },
      async onData(stream, { envelope }, done) {
        const recipients = envelope.rcptTo.map(({ address }) => address)
        const chunks = await stream.toArray().catch(() => undefined)
        if (chunks) mails.push(await decode(Buffer.concat(chunks), recipients))
        done()
      },
    })
    // A client that hangs up is no fault of the server's.
    started.on('error', () => {})
    await new Promise<void>((resolve) => started.listen(port, '127.0.0.1', resolve))
    return started
  }

  let server = await listen(0)
  const { port } = server.server.address()
  const close = () => new Promise<void>((resolve) => server.close(resolve))
  const mailsTo = (address: string) => mails.filter(({ recipients }) => recipients.includes(address))

  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${port}` },
    mails,
    mailsTo,
    /** How often a mail to this address was offered, taken or not. */
    attemptsAt: (address: string) => attempts.filter((offered) => offered === address).length,
    /** Waits for the oldest mail to this address that no earlier call returned. */
    async nextMail(address: string, subject = /./) {
      const isWanted = (mail: ReceivedMail) => !taken.has(mail) && subject.test(mail.subject)
      const mail = await vi.waitUntil(() => mailsTo(address).find(isWanted), { timeout: 20_000, interval: 10 })
      taken.add(mail)
      return mail
    },
    /** Answers a recipient or a sender with this code, until `accept`. */
    refuse: (address: string, code = 550) => void refusals.set(address, code),
    accept: (address: string) => void refusals.delete(address),
    /** Leaves a recipient unanswered. Returns the way to go on. */
    stall(address: string) {
      let goOn: () => void
      stalls.set(address, new Promise((resolve) => (goOn = resolve)))
      return goOn
    },
    goDown: close,
    async comeBack() {
      server = await listen(port)
    },
    close,
  }
}

export async function decode(source: Buffer, recipients: string[] = []): Promise<ReceivedMail> {
  const mail = await PostalMime.parse(source)
  const links = mail.text?.match(/^https?:\/\/\S+/gm) ?? []
  return {
    ...mail,
    recipients,
    links,
    link: links[0],
    token: links[0] ? new URL(links[0]).searchParams.get('token') : null,
    header: (name) => mail.headers.find(({ key }) => key === name.toLowerCase())?.value,
  }
}
