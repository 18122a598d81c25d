import type { Llama, LlamaContext, LlamaModel } from 'node-llama-cpp'
import type { KnownModel } from '../catalogue.js'
import { usableCores } from './share-cores.js'

interface WeightsOptions extends Pick<KnownModel, 'smallCache'> {
  gpu: boolean
  /** It will have one long sequence, in place of the lanes. */
  isCapable?: boolean
  onProgress?: (done: number) => void
}

/** Tokens in each sequence. Every one costs memory in every lane, used or not. */
const contextSize = 2048
const lanes = 4
/** With Gemma 4 12B, the most that leaves a 16 GB Mac or a 12 GB card some room. */
const longContextSize = 6144
const batchSize = 128

/** Loads a GGUF file, with as many layers on the GPU as leave it room for its context. */
export function loadWeights(llama: Llama, file: string, options: WeightsOptions): Promise<LlamaModel> {
  const onGpu = options.gpu && llama.gpu !== false
  const cacheType = options.smallCache ? 'Q8_0' : 'F16'
  return llama.loadModel({
    modelPath: file,
    // The library plans for one sequence, so it is told of one as long as all the lanes together.
    gpuLayers: onGpu ? { fitContext: { contextSize: options.isCapable ? longContextSize : contextSize * lanes } } : 0,
    // The CPU repacks the weights, so a mapped file would stay in memory beside its copy.
    useMmap: onGpu ? undefined : false,
    // These are given here, not to the context, so that the plan counts them.
    defaultContextFlashAttention: options.smallCache || 'auto',
    experimentalDefaultContextKvCacheKeyType: cacheType,
    experimentalDefaultContextKvCacheValueType: cacheType,
    // A model with a sliding window would otherwise drop the instructions that a lane is rewound to.
    defaultContextSwaFullCache: true,
    onLoadProgress: options.onProgress,
  })
}

/** Makes the lanes. */
export function openContext(model: LlamaModel): Promise<LlamaContext> {
  return model.createContext({ sequences: lanes, contextSize, batchSize, threads: usableCores(model.llama) })
}

/** Makes a capable model's one sequence, no longer than the model was trained on. */
export function openLongContext(model: LlamaModel): Promise<LlamaContext> {
  const size = Math.min(longContextSize, model.trainContextSize)
  return model.createContext({ contextSize: size, batchSize, threads: usableCores(model.llama) })
}
