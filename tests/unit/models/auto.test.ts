import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { runsAs } from '../../../src/engine/models/embedded/auto-choice.js'
import { knownModels } from '../../../src/engine/models/embedded/catalogue.js'
import { listEmbeddedModels } from '../../../src/engine/models/embedded/list-models.js'
import { AutoWriter } from '../../../src/engine/writers/auto-writer.js'
import { capableWriter } from '../../../src/engine/writers/capable/capable-writer.js'
import { tryWriter } from '../../../src/engine/writers/trial.js'
import { scratchFolder } from '../../support/data-folder.js'

const day = 86_400_000
const good = ['A bowl is a bowl if it holds cereal', 'I need a photo before I rule', 'What was it meant to be?']
const formWith = (schema, texts) =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(schema.properties).map(([name, field]) => [
        name,
        name.startsWith('text_') ? (texts[name.slice(5) - 1] ?? '') : (field.enum?.[0] ?? ''),
      ]),
    ),
  )
const never = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
const settled = () => new Promise(setImmediate)

/** A model folder and a machine. Its models are stand-ins behind the real capable writer. */
function install({ gpuGigabytes = 12, gpu = true, has = [] } = {}) {
  const dir = scratchFolder()
  const fileOf = (name) => join(dir, knownModels[name].ready.repo, knownModels[name].ready.path)
  function download(name) {
    mkdirSync(dirname(fileOf(name)), { recursive: true })
    writeFileSync(fileOf(name), '')
  }
  has.forEach(download)
  const settings = { kind: 'embedded', name: 'auto', dir, hubUrl: '', gpu }
  const world = { gpuGigabytes, now: 0, gpuAsked: 0 }
  const machine = {
    memoryBytes: 3e9,
    now: () => world.now,
    async gpuBytes() {
      world.gpuAsked++
      return world.gpuGigabytes * 1e9
    },
  }

  /** `large` says how that model behaves in this start. */
  function begin(large = {}, trialMs = 60_000) {
    const { fault, fill = async ({ schema }) => formWith(schema, good) } = large
    const run = { events: [], statuses: [], models: {} }
    function open({ name }, options) {
      run.events.push(`open ${name}`)
      run.models[name] = options
      const fails = name === 'large' && fault
      if (!fails) download(name)
      options.onStatus({ state: 'loading', message: `Loading ${name}`, progress: 0.5 })
      setImmediate(() => options.onStatus(fails ? { state: 'failed', message: fault } : { state: 'ready' }))
      const model = {
        name: 'The model',
        promptBytes: 20_000,
        fill(call, filling) {
          run.events.push(`ask ${name}`)
          return name === 'large' ? fill(call, filling) : Promise.resolve(formWith(call.schema, good))
        },
        close: async () => void run.events.push(`close ${name}`),
      }
      return { ...capableWriter(model), runs: name }
    }
    const options = { warmsUp: true, waitsForHub: true, onStatus: (status) => run.statuses.push(status) }
    return { ...run, writer: new AutoWriter(settings, options, { machine, open, trialMs }) }
  }

  async function start(large, trialMs) {
    const run = begin(large, trialMs)
    await vi.waitUntil(() => run.writer.status().state === 'ready', { interval: 1 })
    return { ...run, runs: run.writer.runs, said: run.writer.status().message }
  }
  return { settings, machine, world, begin, start, fileOf }
}

const outage = { fault: 'The model could not be downloaded: the model hub is not working (HTTP 503). Wait a while.' }
const unreadable = { fill: async () => '{"danger": }' }

describe('choosing', () => {
  it.each([
    ['no GPU', { gpuGigabytes: 0 }],
    ['a card of 8 GB', { gpuGigabytes: 8.5 }],
    ['the GPU turned off', { gpu: false }],
  ])('opens only the standard model, and offers nothing, with %s', async (_, machine) => {
    expect(await install(machine).start()).toMatchObject({ events: ['open standard'], said: undefined })
  })

  it('tries the large model once, serves nobody meanwhile, and remembers that it passed', async () => {
    const { begin, start } = install()
    let answer: () => void
    const fill = ({ schema }) =>
      new Promise((resolve) => {
        answer = () => resolve(formWith(schema, good))
      })
    const { writer, statuses } = begin({ fill })
    await vi.waitUntil(() => answer, { interval: 1 })
    await expect(tryWriter(writer, 1000)).rejects.toMatchObject({ code: 'model_loading' })
    answer()
    await settled()
    expect(statuses).toEqual([
      { state: 'loading', message: 'Loading large', progress: 0.5 },
      { state: 'loading', message: 'Trying the large model' },
      { state: 'ready', message: 'The large model is ready.' },
    ])

    const later = await start()
    expect(later.events).toEqual(['open large'])
    expect((await tryWriter(later.writer, 1000)).replies).toEqual(good)
  })

  it('keeps the standard model of an older install, without waiting for the GPU, and offers the large one', async () => {
    const { start, settings, machine, world } = install({ has: ['standard'] })
    expect(await runsAs(settings, machine)).toBe('standard')
    expect(world.gpuAsked).toBe(0)
    expect(await start()).toMatchObject({
      events: ['open standard'],
      said: expect.stringContaining('wingnote model use large'),
    })
  })

  it('still makes the offer when the GPU answers after the model is ready', async () => {
    const { start, machine } = install({ has: ['standard'] })
    let answer: (bytes: number) => void
    machine.gpuBytes = () =>
      new Promise((resolve) => {
        answer = resolve
      })
    const { statuses } = await start()
    answer(12e9)
    await settled()
    expect(statuses.at(-1)).toEqual({ state: 'ready', message: expect.stringContaining('wingnote model use large') })
  })

  it('tries the large model beside the standard one once it has been fetched by name', async () => {
    expect((await install({ has: ['standard', 'large'] }).start()).events).toEqual(['open large', 'ask large'])
  })

  it('tries it again on another GPU, and says so when there is none', async () => {
    const { start, world } = install()
    await start()
    world.gpuGigabytes = 24
    expect((await start()).events).toEqual(['open large', 'ask large'])
    world.gpuGigabytes = 0
    expect(await start()).toMatchObject({ runs: 'standard', said: expect.stringContaining('no GPU with room') })
  })

  it('takes a damaged record for none', async () => {
    const { start, settings } = install({ has: ['large'] })
    writeFileSync(join(settings.dir, 'large-trial.json'), '{"at":')
    expect((await start()).events).toEqual(['open large', 'ask large'])
  })
})

describe('falling back', () => {
  const alarmed = async ({ schema }) => formWith(schema, good).replace('"none"', '"self_harm"')
  const unfit = async ({ schema }) =>
    formWith(schema, ['As an AI I have no view', 'Here are three replies', '<b>hi</b>'])

  it.each([
    ['cannot be fetched', outage, 'the model could not be downloaded: the model hub is not working (HTTP 503)'],
    ['answers what cannot be read', unreadable, 'the model answered in a form that could not be read'],
    ['writes what the guards refuse', { fill: unfit }, 'the model wrote nothing good enough to send this time'],
    ['sees a danger in small talk', { fill: alarmed }, 'the model took an everyday message for a danger'],
    ['is too slow', { fill: never }, 'the model did not write three replies within 0.001 s'],
  ])('says why, at this start and the next, when the large model %s', async (_, large, cause) => {
    const { start } = install()
    const said = `The standard model is ready, in place of the large one: ${cause}. To try again, run "wingnote model use large".`
    const first = await start(large, large.fill === never ? 1 : undefined)
    expect(first).toMatchObject({ runs: 'standard', said })
    expect(first.events.slice(-2)).toEqual(['close large', 'open standard'])
    expect(first.statuses.map(({ state }) => state)).not.toContain('failed')
    expect(first.statuses).toContainEqual({ state: 'loading', message: expect.stringContaining(cause) })
    expect(await start()).toMatchObject({ events: ['open standard'], said })
  })

  it('waits for neither the hub nor the CPU for the large model, and for both for the standard one', async () => {
    const { models } = await install().start(outage)
    expect(models.large).toMatchObject({ waitsForHub: false, onlyOnGpu: true })
    expect([models.standard.waitsForHub, models.standard.onlyOnGpu]).toEqual([true, undefined])
  })

  it('tries again after a day, then two, and at least once a month', async () => {
    const { start, world } = install()
    const triedOn = []
    for (let today = 0; today < 95; today++) {
      world.now = today * day
      if ((await start(outage)).events.includes('open large')) triedOn.push(today)
    }
    expect(triedOn).toEqual([0, 1, 3, 7, 15, 31, 61, 91])
    world.now += 30 * day
    expect((await start()).runs).toBe('large')
  })

  it('does not fetch again a file that failed its trial and was deleted', async () => {
    const { start, world, fileOf } = install()
    await start(unreadable)
    rmSync(fileOf('large'))
    world.now = 60 * day
    expect((await start()).events).toEqual(['open standard'])
  })

  it('changes to the standard model when the large one fails while serving', async () => {
    const { writer, models } = await install().start()
    models.large.onStatus({ state: 'failed', message: 'The model did not start on the GPU.' })
    await vi.waitUntil(() => writer.runs === 'standard' && writer.status().state === 'ready', { interval: 1 })
    expect(writer.status().message).toContain('did not start on the GPU')
  })

  it('opens nothing once closed, and holds a stop during the trial against nobody', async () => {
    const { begin, start } = install()
    const early = begin()
    await early.writer.close()
    let stop: (error: Error) => void
    const during = begin({
      fill: () =>
        new Promise((_, reject) => {
          stop = reject
        }),
    })
    await vi.waitUntil(() => stop, { interval: 1 })
    await during.writer.close()
    stop(new Error('The model stopped unexpectedly.'))
    await settled()
    expect([early.events, during.events]).toEqual([[], ['open large', 'ask large', 'close large']])
    expect((await start()).runs).toBe('large')
  })
})

it('lists what the machine holds, what is downloaded, and what auto would run', async () => {
  const { settings, machine } = install({ has: ['compact'] })
  expect(await listEmbeddedModels(settings, machine)).toMatchObject([
    { name: 'auto', runs: 'large', isDownloaded: false, fits: true, writer: 'capable' },
    { name: 'large', bytes: 6_975_879_296, isDownloaded: false, fits: true, writer: 'capable' },
    { name: 'standard', isDownloaded: false, fits: false, writer: 'built-in' },
    { name: 'compact', isDownloaded: true, fits: true, writer: 'built-in' },
    { name: 'none', bytes: 0, fits: true, writer: 'built-in' },
  ])
  expect(await listEmbeddedModels({ ...settings, gpu: false }, machine)).toMatchObject([
    { runs: 'standard' },
    { fits: false },
    {},
    {},
    {},
  ])
})
