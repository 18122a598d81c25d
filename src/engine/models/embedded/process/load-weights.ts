import { getLlama, LlamaLogLevel, type LlamaModel } from 'node-llama-cpp'
import { usableCores } from './share-cores.js'

/** Loads a GGUF file onto the GPU where there is one and it is allowed, and otherwise for the CPU. */
export async function loadWeights(
  file: string,
  gpu: boolean,
  onProgress?: (done: number) => void,
): Promise<LlamaModel> {
  const llama = await getLlama({ gpu: gpu && 'auto', build: 'never', logLevel: LlamaLogLevel.disabled })
  llama.maxThreads = usableCores(llama)
  // The CPU repacks the weights, so a mapped file would stay in memory beside its copy.
  return llama.loadModel({ modelPath: file, useMmap: llama.gpu ? undefined : false, onLoadProgress: onProgress })
}
