import { join } from 'node:path'
import envPaths from 'env-paths'
import { fetchWeights } from '../../src/engine/models/embedded/weights/fetch-weights.js'

export const tinyModelDir = join(envPaths('wingnote', { suffix: '' }).cache, 'test-models')

const publisher = {
  repo: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  architecture: 'llama',
  preTokenizer: 'smollm',
} as const
const hub = { url: process.env.HF_ENDPOINT || 'https://huggingface.co' }

/** A real model of 90 MB, fetched and converted as the large ones are. Undefined where the hub cannot be reached. */
export const tinyModel = await fetchWeights({ publisher }, { dir: tinyModelDir, hub, onStep() {} }).catch((error) => {
  process.stderr.write(`Skipping the tests that need a real model: ${error.message}\n`)
  return undefined
})
