import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { EmbeddedModel } from '../../src/engine/models/embedded/embedded-model.js'
import { ModelProcess } from '../../src/engine/models/embedded/model-process.js'
import { untilReady } from '../../src/engine/models/until-ready.js'
import { makeFolder, removeFolder } from '../support/data-folder.js'
import { collect, describeModel, neverAborted, prompt } from '../support/model-suite.js'
import { startProxy } from '../support/proxy-stand-in.js'
import { tinyModel } from '../support/tiny-model.js'

const dir = makeFolder()
afterAll(() => removeFolder(dir))

const open = (settings, options = {}) =>
  new EmbeddedModel({ kind: 'embedded', dir, hubUrl: '', gpu: true, ...settings }, options)

/** Every process that this file's models have started, the latest first. */
const processes = []
const noteProcess = (started) => void processes.unshift(started.process)
subscribe('child_process', noteProcess)
afterAll(() => void unsubscribe('child_process', noteProcess))

/** Two, so that the prompt is forked, and short, since each token costs a pass over the weights. */
const slots = ['Asking a follow-up', 'Showing interest'].map((label) => ({ label, maxTokens: 60, factual: true }))

describe.skipIf(!tinyModel)('the embedded model (needs the model hub)', () => {
  const states: string[] = []
  let scratch: string
  let model: EmbeddedModel
  const write = (signal = neverAborted) => collect(model.write(prompt, slots, signal))
  const restarted = async () => {
    await vi.waitUntil(() => model.status().state === 'loading', { timeout: 10_000, interval: 10 })
    await untilReady(model)
  }

  beforeAll(async () => {
    scratch = makeFolder()
    for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, scratch)
    model = open({ name: tinyModel }, { prepare: [prompt], onStatus: ({ state }) => states.push(state) })
    await expect(write()).rejects.toMatchObject({ code: 'model_loading' })
    await untilReady(model)
  })
  afterAll(async () => {
    await model.close()
    vi.unstubAllEnvs()
    removeFolder(scratch)
  })

  describe('in its own process', () => {
    it('reports its loading', () => {
      expect([states[0], states.at(-1)]).toEqual(['loading', 'ready'])
    })

    it('kept its knowledge through the conversion, and each lane continues its own text from the forked prompt', async () => {
      const capitals = { Spain: 'Madrid', Japan: 'Tokyo', Peru: 'Lima' }
      const answers = Object.entries(capitals).map(([country, text]) => ({ label: `The capital of ${country}`, text }))
      const labels = ['The capital of France', 'The capital of Italy', 'The capital of Germany', 'The capital of Egypt']
      const lines = await collect(
        model.write(
          { instructions: 'Answer briefly.', examples: [{ input: 'Capitals', answers }], input: 'Capitals' },
          [...labels, ...labels, ...labels].map((label) => ({ label, maxTokens: 60, factual: true })),
          neverAborted,
        ),
      )
      // So small a model slips now and then. Lanes that swapped their tokens would get hardly any right.
      const right = ['Paris', 'Rome', 'Berlin', 'Cairo'].filter((city, place) =>
        lines.some(({ slot, text }) => slot % 4 === place && text.includes(city)),
      )
      expect(right.length).toBeGreaterThanOrEqual(2)
    })

    it('leaves out a text that was cut off', async () => {
      const cutOff = { label: 'A long story', maxTokens: 1 }
      expect(await collect(model.write(prompt, [cutOff], neverAborted))).toEqual([])
    })

    it("leaves no trace of the user's text on disk", async () => {
      const saved = readdirSync(dir, { recursive: true })
      await collect(model.write({ ...prompt, input: 'Match: a secret' }, slots, neverAborted))
      expect(readdirSync(dir, { recursive: true })).toEqual(saved)
      const [own] = readdirSync(scratch).filter((name) => name.startsWith('wingnote-'))
      expect(readdirSync(join(scratch, own))).toEqual([])
    })

    it('refuses a prompt that does not fit', async () => {
      const huge = { ...prompt, input: '🙂'.repeat(2000) }
      await expect(collect(model.write(huge, slots, neverAborted))).rejects.toMatchObject({ code: 'too_large' })
    })

    it('loses one request to a crash, and starts again', async () => {
      const pending = write()
      processes[0].kill('SIGKILL')
      await expect(pending).rejects.toMatchObject({
        code: 'model_failed',
        message: expect.stringMatching(/restarting/),
      })
      await restarted()
      expect((await write()).length).toBeGreaterThan(0)
    })

    it.skipIf(process.platform === 'win32')('replaces a process that hangs (needs signals)', async () => {
      const [hung] = processes
      hung.kill('SIGSTOP')
      const controller = new AbortController()
      const pending = write(controller.signal)
      vi.useFakeTimers({ toFake: ['setTimeout'] })
      onTestFinished(() => void vi.useRealTimers())
      controller.abort(new Error('Out of time.'))
      await expect(pending).rejects.toThrow('Out of time.')
      vi.advanceTimersByTime(20_000)
      vi.useRealTimers()
      await restarted()
      expect(processes[0]).not.toBe(hung)
      expect((await write()).length).toBeGreaterThan(0)
    })
  })

  // Last, since it closes the model.
  describeModel('a tiny real model', async () => model)
})

it('follows a start that dies with one on the CPU, and gives up after three', async () => {
  const said = []
  const loads = []
  const killStart = () => {
    said.push(model.status().message)
    processes[0].kill('SIGKILL')
  }
  const send = vi.spyOn(ModelProcess.prototype, 'send').mockImplementation(({ settings }) => {
    loads.push(settings.gpu)
    setImmediate(killStart)
  })
  onTestFinished(() => send.mockRestore())
  const model = open({ name: join(dir, 'missing.gguf') })
  await expect(untilReady(model)).rejects.toThrow(/keeps crashing.*wingnote model use compact/)
  expect(loads).toEqual([true, false, false])
  expect(said[1]).toBe('Restarting the model on the CPU')
})

it('does not leave for the CPU a model that is wanted only on the GPU', async () => {
  const model = open({ name: join(dir, 'missing.gguf') }, { onlyOnGpu: true })
  processes[0].kill('SIGKILL')
  await expect(untilReady(model)).rejects.toThrow('The model did not start on the GPU.')
})

it('downloads through the proxy, says that it waits for the hub, and stops waiting when closed', async () => {
  const proxy = await startProxy()
  const settings = { name: 'standard', hubUrl: 'https://hub.test', proxy: { url: proxy.url, bypass: '' } }
  const model = open(settings, { waitsForHub: true })
  onTestFinished(() => model.close())
  await vi.waitUntil(() => model.status().message !== 'Starting the model', { timeout: 50_000 })
  expect(model.status()).toEqual({
    state: 'loading',
    message: 'Waiting for the model hub, which cannot be reached (the proxy answered HTTP 407)',
  })
  expect(proxy.tunnels[0]).toMatchObject({ to: 'hub.test:443' })
  await model.close()
  expect(processes[0].signalCode).toBe('SIGKILL')
})

it('says so when the model file is missing', async () => {
  const model = open({ name: join(dir, 'missing.gguf') })
  onTestFinished(() => model.close())
  await expect(untilReady(model)).rejects.toThrow(/no model file at that path/)
})
