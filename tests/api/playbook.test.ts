import { describe, expect, it } from 'vitest'
import { createEngine } from '../../src/engine/create-engine.js'
import { builtInWriter } from '../../src/engine/writers/built-in/built-in-writer.js'
import { openWriter } from '../../src/engine/writers/open-writer.js'
import { scriptedModel } from '../support/scripted-model.js'
import { eventually, freshApp, replies, replyTo } from './setup.js'

const rewrite = { mode: 'say_it_better', userInput: 'um maybe a drink on friday' }
const sourcesOf = ({ body }) => body.replies.map(({ source }) => source)
const fromThePlaybook = ['playbook', 'playbook', 'playbook']

describe('the playbook', () => {
  it('answers while the model loads, and counts as a use', async () => {
    const { model } = scriptedModel({ status: () => ({ state: 'loading', message: 'Downloading' }) })
    const app = await freshApp({ engine: createEngine(builtInWriter(model)) })
    const user = await app.signUp()

    expect(sourcesOf(await user.post(replies, replyTo()))).toEqual(fromThePlaybook)
    expect((await user.post(replies, rewrite)).body.code).toBe('model_loading')
    expect((await user.get('/readyz')).status).toBe(503)
    expect((await user.subscription()).usage).toBe(1)
  })

  it("needs no place in the model's queue", async () => {
    const { model } = scriptedModel({})
    let release: () => void
    model.write = async function* () {
      await new Promise((resolve) => (release = resolve))
      yield* ['Drink on Friday?', 'A drink on Friday?', 'Friday drink?'].map((text, slot) => ({ slot, text }))
    }
    const app = await freshApp({ engine: createEngine(builtInWriter(model)), env: { WINGNOTE_QUEUE_MAX: '0' } })
    const [ann, bea] = [await app.signUp(), await app.signUp()]
    const running = ann.post(replies, rewrite)
    await eventually(() => release)

    expect((await bea.post(replies, rewrite)).body.code).toBe('busy')
    expect(sourcesOf(await bea.post(replies, replyTo()))).toEqual(fromThePlaybook)
    release()
    expect(sourcesOf(await running)).toEqual(['model', 'model', 'model'])
  })

  it('is all that `none` uses, and says so where that is not enough', async () => {
    const app = await freshApp({ engine: createEngine(await openWriter({ kind: 'embedded', name: 'none' })) })
    const user = await app.signUp()

    expect((await user.get('/readyz')).status).toBe(200)
    expect(sourcesOf(await user.post(replies, replyTo()))).toEqual(fromThePlaybook)
    expect(await user.post(replies, rewrite)).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining('without one') },
    })
    expect((await user.subscription()).usage).toBe(1)
  })
})
