import { afterAll, beforeAll, expect, it } from 'vitest'
import { limits } from '../../src/contract/limits.js'
import { savedReplies } from '../../src/db/schema.js'
import { scriptedEngine } from '../support/scripted-engine.js'
import { startTestApp, type TestApp } from '../support/test-app.js'
import { atOnce, replies, replyTo } from './setup.js'

const engine = scriptedEngine()
let app: TestApp
beforeAll(async () => {
  app = await startTestApp({ engine })
})
afterAll(() => app.close())

const saveAboutMe = (user, text: string) => user.post('/api/about-me', { text }, { method: 'PUT' })
const save = (user, text: string) => user.post('/api/saved-replies', { text })
const remove = (user, id) => user.call(`/api/saved-replies/${id}`, { method: 'DELETE' })
const savedTexts = async (user) => (await user.get('/api/saved-replies')).body.replies.map(({ text }) => text)

it('gives the tools the saved "about me", unless the request has its own', async () => {
  const [ann, ben] = await atOnce(2, () => app.signUp())
  const factsSeen = async (user, aboutMe?: string) => {
    await user.post(replies, { ...replyTo(), aboutMe })
    return engine.calls.at(-1).input.aboutMe
  }

  expect((await saveAboutMe(ann, ' I tune\0 pianos\n')).body).toEqual({ text: 'I tune pianos' })
  expect(await factsSeen(ann)).toBe('I tune pianos')
  expect([await factsSeen(ann, 'I keep bees'), await factsSeen(ann, '')]).toEqual(['I keep bees', ''])
  expect(await factsSeen(ben)).toBeUndefined()
  expect((await ann.get('/api/about-me')).body).toEqual({ text: 'I tune pianos' })

  await saveAboutMe(ann, '  ')
  expect(await factsSeen(ann)).toBeUndefined()
})

it('keeps replies as typed, newest first, and one copy of each', async () => {
  const user = await app.signUp()
  const odd = `<b>Ça va?</b> 😄 '); drop table users; --\nline two`
  await save(user, 'first')
  const twice = await atOnce(2, () => save(user, odd))

  expect(twice[0]).toMatchObject({ status: 201, body: twice[1].body })
  expect(await savedTexts(user)).toEqual([odd, 'first'])
  await remove(user, twice[0].body.id)
  expect(await savedTexts(user)).toEqual(['first'])
})

it("lets no one see or delete another's replies", async () => {
  const [ann, ben] = await atOnce(2, () => app.signUp())
  const { id } = (await save(ann, 'mine')).body

  expect([(await remove(ben, id)).status, (await remove(app.visitor(), id)).status]).toEqual([404, 401])
  expect([await savedTexts(ann), await savedTexts(ben)]).toEqual([['mine'], []])
})

it('names what is wrong with bad input, and says when the list is full', async () => {
  const user = await app.signUp()
  const rows = Array.from({ length: limits.savedReplies }, (_, n) => ({ text: `${n}`, createdAt: new Date() }))
  await app.core.db.insert(savedReplies).values(rows.map((row) => ({ ...row, userId: user.user.id })))

  const answers = [await save(user, ' '), await remove(user, '9'.repeat(20)), await save(user, 'one more')]
  expect([...answers, await saveAboutMe(user, 'a'.repeat(4001))].map(({ body }) => body.message)).toEqual([
    'text must not be empty.',
    'id must be the id of a saved reply.',
    'You can keep 500 replies. Delete one to save another.',
    'text is over the limit of 4,000 characters.',
  ])
})
