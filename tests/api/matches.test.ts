import { afterAll, beforeAll, expect, it } from 'vitest'
import { limits } from '../../src/contract/limits.js'
import { matches } from '../../src/db/schema.js'
import { startTestApp, type TestApp } from '../support/test-app.js'
import { atOnce, replies, replyTo, statusesOf } from './setup.js'

let app: TestApp
beforeAll(async () => {
  app = await startTestApp()
})
afterAll(() => app.close())

const said = (...texts: string[]) => texts.map((text) => ({ from: 'them', text }))
const save = (user, name = 'Sam', turns: object[] = said('Hi')) => user.post('/api/matches', { name, turns })
const change = (user, id, body) => user.post(`/api/matches/${id}`, body, { method: 'PATCH' })
const forget = (user, id) => user.call(`/api/matches/${id}`, { method: 'DELETE' })
const list = async (user) => (await user.get('/api/matches')).body.matches

it('stores nothing until asked, then keeps, lists, renames and forgets a conversation', async () => {
  const user = await app.signUp()
  await user.post(replies, { ...replyTo(), history: said('Unsaved') })
  expect(await list(user)).toEqual([])

  const turns = [
    ...said(...'123456', `<b>Ça va?</b> 😄 '); --\nline two`),
    { from: 'me', text: 'Thursday?', at: '2027-03-03T19:05:00', suggested: true },
  ]
  const { id } = (await save(user, ' Sam\n(Hinge) ', turns)).body
  await save(user, 'Jo', said('Unseen\0 \ud83d'))
  await change(user, id, { name: 'Samira' })

  expect((await user.get(`/api/matches/${id}`)).body).toMatchObject({ name: 'Samira', turns, version: 1 })
  expect(await list(user)).toMatchObject([
    { name: 'Jo', turnCount: 1, lastTurns: said('Unseen \uFFFD') },
    { name: 'Samira', turnCount: 8, lastTurns: turns.slice(-6) },
  ])
  await forget(user, id)
  expect(JSON.stringify(await app.core.db.select().from(matches))).not.toMatch(/Samira|Thursday/)
})

it('lets only one of two devices change the same version, and tells the other', async () => {
  const user = await app.signUp()
  const { id, version } = (await save(user)).body
  const answers = await atOnce(2, (n) => change(user, id, { version, turns: said('Hi', `Device ${n}`) }))

  expect(statusesOf(answers)).toEqual([200, 409])
  expect((await user.get(`/api/matches/${id}`)).body).toEqual(answers.find(({ status }) => status === 200).body)
})

it("lets no one reach another's match", async () => {
  const [ann, ben] = await atOnce(2, () => app.signUp())
  const saved = (await save(ann)).body
  const tries = (who) => [
    who.get(`/api/matches/${saved.id}`),
    change(who, saved.id, { name: 'Mine' }),
    change(who, saved.id, { turns: said('Mine'), version: 1 }),
    forget(who, saved.id),
  ]

  expect(statusesOf(await Promise.all(tries(ben)))).toEqual(Array(4).fill(404))
  expect(statusesOf(await Promise.all(tries(app.visitor())))).toEqual(Array(4).fill(401))
  expect([await list(ben), (await ann.get(`/api/matches/${saved.id}`)).body]).toEqual([[], saved])
})

it('names what is wrong with bad input, and keeps to the limit under parallel saves', async () => {
  const user = await app.signUp()
  const row = { userId: user.user.id, name: 'Old', turns: said('Hi'), createdAt: app.now(), updatedAt: app.now() }
  await app.core.db.insert(matches).values(Array(limits.matches - 1).fill(row))
  expect(statusesOf(await atOnce(3, () => save(user)))).toEqual([201, 413, 413])

  const answers = await Promise.all([
    save(user),
    save(user, ' '),
    save(user, 'Sam', []),
    save(user, 'Sam', said(...'x'.repeat(1001))),
    save(user, 'Sam', [{ from: 'them', text: 'Hi', at: 'Tuesday' }]),
    change(user, 1, { turns: said('Hi') }),
    change(user, 1, {}),
  ])
  expect(answers.map(({ body }) => body.message)).toEqual([
    'You can keep 100 matches. Forget one to save another.',
    'name must not be empty.',
    'turns must not be empty.',
    'turns is over the limit of 1,000 turns.',
    'turns.0.at must be an ISO 8601 date or time.',
    'version is required with turns.',
    'The request must have a name or turns.',
  ])
})
