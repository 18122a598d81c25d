import { afterAll, beforeAll, expect, it } from 'vitest'
import { second } from '../../src/core/durations.js'
import { leases } from '../../src/db/schema.js'
import { atOnce, eventually, freshApp, paid, replies, replyTo } from '../api/setup.js'
import { createDatabaseAt, type PostgresServer, postgresPassword, startPostgres } from '../support/postgres/server.js'
import { scriptedEngine } from '../support/scripted-engine.js'
import { startSmtpServer } from '../support/smtp-server.js'
import { noFolderData } from './setup.js'

let postgres: PostgresServer
beforeAll(async () => {
  postgres = await startPostgres()
})
afterAll(() => postgres.close())

const appOnIt = async ({ env = {}, engine = scriptedEngine(), frozenClock = false } = {}) =>
  freshApp({
    engine,
    frozenClock,
    env: { ...paid, ...env, DATABASE_URL: await createDatabaseAt(postgres.url) },
    fill: noFolderData,
  })

const unavailable = { status: 503, body: { code: 'database_unavailable' } }

it.each([
  ['is stopped', 'SIGINT'],
  ['crashes', 'SIGQUIT'],
] as const)('answers 503 when PostgreSQL %s under writes, then recovers with every one it took', async (_, signal) => {
  const app = await appOnIt()
  const user = await app.signUp()
  const acknowledged: string[] = []

  // More writers than the pool has connections, so that some are waiting for one.
  const lastAnswers = atOnce(16, async (writer) => {
    for (let count = 0; ; count += 1) {
      const text = `Reply ${count} of writer ${writer}`
      const answer = await user.post('/api/saved-replies', { text })
      if (answer.status !== 201) return answer
      acknowledged.push(text)
    }
  })
  await eventually(() => acknowledged.length >= 30)
  await postgres.stop(signal)
  try {
    for (const answer of await lastAnswers) expect(answer).toMatchObject(unavailable)
    const refused = await user.post(replies, replyTo())
    expect(refused).toMatchObject(unavailable)
    expect(refused.headers.get('Retry-After')).toBe('5')
    expect(await user.get('/readyz')).toMatchObject({ status: 503, body: { database: false } })
    expect((await user.send('/healthz')).status).toBe(200)
  } finally {
    await postgres.start()
  }

  const saved = (await user.get('/api/saved-replies')).body.replies.map(({ text }) => text)
  expect(saved).toEqual(expect.arrayContaining(acknowledged))
  expect((await user.post(replies, replyTo())).status).toBe(200)
  expect((await user.subscription()).usage).toBe(1)
  expect(app.logs.join()).not.toMatch(new RegExp(`${postgresPassword}|of writer`))
})

it('finishes a request that the model was writing through the restart, and charges it once', async () => {
  const engine = scriptedEngine({ held: true })
  const user = await (await appOnIt({ engine })).signUp()
  const answer = user.post(replies, replyTo())
  const call = await eventually(() => engine.calls[0])

  await postgres.stop('SIGQUIT')
  await postgres.start()
  call.finish()
  expect((await answer).status).toBe(200)
  expect((await user.subscription()).usage).toBe(1)
})

it('sends the mail that was waiting', async ({ onTestFinished }) => {
  const smtp = await startSmtpServer()
  onTestFinished(smtp.close)
  smtp.refuse('ada@example.com', 451)
  // A second try that the stop cut off would not be due again for a minute.
  const app = await appOnIt({ env: { ...smtp.env, MAIL_FROM: 'post@wingnote.example' }, frozenClock: true })
  const { email } = await app.signUp({ email: 'ada@example.com' })
  await eventually(() => app.logs.some((line) => line.includes('"attempts":1')))
  await eventually(async () => (await app.core.db.$count(leases)) === 0)

  await postgres.stop()
  smtp.accept(email)
  await postgres.start()
  app.passTime(second)
  expect((await smtp.nextMail(email)).subject).toMatch(/Verify/)
})
