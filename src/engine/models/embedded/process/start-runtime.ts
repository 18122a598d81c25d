import type { Llama } from 'node-llama-cpp'
import { WingnoteError } from '../../../../contract/errors.js'
import { knownModels } from '../catalogue.js'
import type { OnStep } from '../weights/fetching.js'
import { locateWeights } from '../weights/locate-weights.js'
import { FormRuntime } from './form-runtime.js'
import { isCapableFile } from './is-capable-file.js'
import { loadWeights } from './load-weights.js'
import type { Load } from './protocol.js'
import { Runtime } from './runtime.js'

/** The model did not start on the GPU, and may yet on the CPU. */
export class GpuFailure extends Error {}

/** Fetches, loads and warms up the model. The library comes loaded, so nothing is fetched that could not be run. */
export async function startRuntime(llama: Llama, load: Load, onStep: OnStep): Promise<Runtime | FormRuntime> {
  const { settings, scratchDir, prepare } = load
  const file = await locateWeights(settings, onStep, load.waitsForHub)
  const known = knownModels[settings.name]
  const { smallCache, chatTemplate } = known ?? {}
  try {
    const onProgress = (done: number): void => onStep('Loading the model', done)
    onProgress(0)
    const isCapable = known ? known.isCapable : await isCapableFile(file)
    const weights = await loadWeights(llama, file, { gpu: settings.gpu, isCapable, smallCache, onProgress })
    if (isCapable) return await FormRuntime.open(weights)
    const runtime = await Runtime.open(weights, { chatTemplate, file, cacheDir: settings.dir, scratchDir })
    for (const [index, prompt] of prepare.entries()) {
      onStep('Warming up the model', index / prepare.length)
      await runtime.prepare(prompt)
    }
    return runtime
  } catch (error) {
    if (error instanceof WingnoteError) throw error
    if (settings.gpu && llama.gpu) throw new GpuFailure()
    throw new WingnoteError(
      'model_failed',
      `The model could not be loaded (${(error as Error).message.replace(/\.$/, '')}). ` +
        'Check that the file is a whole GGUF chat model. If memory is short, run "wingnote model use compact".',
    )
  }
}
