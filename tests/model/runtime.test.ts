import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { loadLibrary } from '../../src/engine/models/embedded/process/library.js'
import { loadWeights, openContext } from '../../src/engine/models/embedded/process/load-weights.js'
import { PromptReader, rewind } from '../../src/engine/models/embedded/process/prompt-reader.js'
import { Runtime } from '../../src/engine/models/embedded/process/runtime.js'
import { shareCores } from '../../src/engine/models/embedded/process/share-cores.js'
import { GpuFailure, startRuntime } from '../../src/engine/models/embedded/process/start-runtime.js'
import { makeFolder, removeFolder } from '../support/data-folder.js'
import { writeNoiseModel } from '../support/noise-model.js'

const folder = makeFolder()
const llama = await loadLibrary(false)
shareCores(llama)
afterAll(() => removeFolder(folder))

describe('a model that cannot simply be rewound', () => {
  /** Tokens that differ with the seed. */
  const text = (length, seed) => Array.from({ length }, (_, index) => 3 + ((seed * (index + 7) ** 2 + index) % 29))

  async function openLanes(kind) {
    const weights = await loadWeights(llama, writeNoiseModel(join(folder, `${kind}.gguf`), kind), { gpu: false })
    onTestFinished(() => weights.dispose())
    const context = await openContext(weights)
    const [main, copy, fresh] = Array.from({ length: 3 }, () => context.getSequence())
    return { main, copy, fresh, reader: new PromptReader(join(folder, kind), folder) }
  }

  /** The largest difference between what the two expect to come next. */
  async function disagreement(...sequences) {
    const odds = []
    for (const sequence of sequences) {
      const generateNext = { probabilities: true, options: { temperature: 1, topK: 0, topP: 1 } }
      odds.push((await sequence.controlledEvaluate([[5, { generateNext }]]))[0].next.probabilities)
    }
    return Math.max(...[...odds[0]].map(([token, chance]) => Math.abs(chance - odds[1].get(token))))
  }

  it("never gives one request a hybrid model's state from the request before", async () => {
    const { main, copy, fresh, reader } = await openLanes('hybrid')
    const fixed = text(8, 1)
    for (const rest of [text(12, 2), text(12, 3)]) {
      await reader.read(main, { fixed, rest })
      await reader.fork(main, [copy])
      // As a lane does between two slots.
      await copy.evaluateWithoutGeneratingNewTokens(text(4, 4))
      await rewind(copy, 20)
    }
    await fresh.evaluateWithoutGeneratingNewTokens([...fixed, ...text(12, 3)])
    expect(await disagreement(copy, fresh)).toBeLessThan(0.005)
  })

  it('keeps the instructions of a model with a sliding window, after a long request', async () => {
    const { main, fresh, reader } = await openLanes('sliding')
    const fixed = text(80, 1)
    await reader.read(main, { fixed, rest: text(220, 2) })
    await reader.read(main, { fixed, rest: text(2, 3) })
    await fresh.evaluateWithoutGeneratingNewTokens([...fixed, ...text(2, 3)])
    expect(await disagreement(main, fresh)).toBeLessThan(0.005)
  })
})

describe('starting', () => {
  const start = (library, name, gpu) =>
    startRuntime(library, { settings: { name, dir: folder, gpu }, scratchDir: folder, prepare: [] }, () => {})

  it('says so when the file is not a model', async () => {
    const file = join(folder, 'text.gguf')
    writeFileSync(file, 'just some text')
    await expect(start(llama, file, true)).rejects.toThrow(/could not be loaded.*whole GGUF/)
  })

  /** The real library behind a GPU that has room for so many sequences. It notes what was asked of it. */
  function withGpu(room) {
    const asked = { sequences: [] }
    async function loadModel(options) {
      asked.gpuLayers = options.gpuLayers
      const weights = await llama.loadModel(options)
      onTestFinished(() => weights.dispose())
      const createContext = weights.createContext.bind(weights)
      Object.defineProperty(weights, 'gpuLayers', { get: () => (options.gpuLayers ? 1 : 0) })
      weights.createContext = async (wanted) => {
        asked.sequences.push(wanted.sequences)
        if (options.gpuLayers && wanted.sequences > room) throw new Error('too large for the available VRAM')
        return createContext(wanted)
      }
      return weights
    }
    return { library: { gpu: 'metal', loadModel }, asked }
  }
  const noise = writeNoiseModel(join(folder, 'noise.gguf'), 'sliding')
  const roomForFour = { fitContext: { contextSize: 4 * 2048 } }

  it.each([
    ['four lanes on a GPU', 4, true, { gpuLayers: roomForFour, sequences: [4] }],
    ['no layers on Metal when the GPU is off', 0, false, { gpuLayers: 0, sequences: [4] }],
  ])('runs %s', async (_, room, gpu, expected) => {
    const { library, asked } = withGpu(room)
    expect(await start(library, noise, gpu)).toBeInstanceOf(Runtime)
    expect(asked).toEqual(expected)
  })

  it('leaves for the CPU when not four lanes fit', async () => {
    await expect(start(withGpu(3).library, noise, true)).rejects.toBeInstanceOf(GpuFailure)
  })
})
