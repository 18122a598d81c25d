import { createWriteStream } from 'node:fs'
import { open, readdir, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { type GgufTensor, ggufHeader, paddingAfter, tensorSize, weightCount } from './gguf.js'
import { type Publisher, type PublisherConfig, readPublisherMetadata } from './publisher-metadata.js'
import { quantise, type TensorType } from './quantise.js'

interface Tensor extends GgufTensor {
  file: string
  offset: number
}

const ggufNames: Record<string, string> = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  q_proj: 'attn_q',
  k_proj: 'attn_k',
  v_proj: 'attn_v',
  o_proj: 'attn_output',
  gate_proj: 'ffn_gate',
  up_proj: 'ffn_up',
  down_proj: 'ffn_down',
}

/** Turns a folder of bfloat16 safetensors into a 4-bit GGUF file, a few rows at a time to keep memory flat. */
export async function convert(
  folder: string,
  publisher: Publisher,
  target: string,
  onProgress: (done: number) => void,
): Promise<void> {
  const { config, metadata } = await readPublisherMetadata(folder, publisher)
  const shards = (await readdir(folder)).filter((file) => file.endsWith('.safetensors')).sort()
  const tensors = (await Promise.all(shards.map((shard) => listTensors(join(folder, shard))))).flat()
  const total = tensors.reduce((sum, tensor) => sum + weightCount(tensor), 0)

  await pipeline(
    async function* () {
      yield ggufHeader(metadata, tensors)
      let done = 0
      for (const tensor of tensors) {
        for await (const weights of readWeights(tensor, config)) {
          yield quantise(tensor.type, weights)
          done += weights.length
          onProgress(done / total)
        }
        yield paddingAfter(tensorSize(tensor))
      }
    },
    createWriteStream(`${target}.part`, { flush: true }),
  )
  await rename(`${target}.part`, target)
}

async function listTensors(file: string): Promise<Tensor[]> {
  const headerLength = Number((await readBytes(file, 0, 8)).readBigUInt64LE())
  const { __metadata__, ...entries } = JSON.parse((await readBytes(file, 8, headerLength)).toString()) as Record<
    string,
    { dtype: string; shape: number[]; data_offsets: [number, number] }
  >
  return Object.entries(entries).map(([key, { dtype, shape, data_offsets }]) => {
    const part = ggufNames[key.split('.').at(-2) ?? '']
    if (!part || dtype !== 'BF16') throw new Error(`tensor ${key} (${dtype}) cannot be converted`)
    const layer = /layers\.(\d+)/.exec(key)?.[1]
    const name = layer ? `blk.${layer}.${part}.weight` : `${part}.weight`
    return { name, shape, type: typeFor(part, shape), file, offset: 8 + headerLength + data_offsets[0] }
  })
}

function typeFor(part: string, shape: number[]): TensorType {
  if (shape.length === 1) return 'F32'
  // The embeddings also score every next token, and the values are small but suffer most from rounding.
  return part === 'token_embd' || part === 'attn_v' ? 'Q8_0' : 'Q4_0'
}

/** Reads one attention head's worth of rows at a time. */
async function* readWeights(tensor: Tensor, config: PublisherConfig): AsyncGenerator<Uint16Array> {
  const rowLength = tensor.shape.at(-1) ?? 0
  const step = (config.hidden_size / config.num_attention_heads) * rowLength
  const rotary = /attn_[qk]\./.test(tensor.name)
  for (let start = 0, count = weightCount(tensor); start < count; start += step) {
    const bytes = await readBytes(tensor.file, tensor.offset + start * 2, Math.min(step, count - start) * 2)
    const weights = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2)
    yield rotary ? interleaveHalves(weights, rowLength) : weights
  }
}

/** The publisher rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleaveHalves(head: Uint16Array, rowLength: number): Uint16Array {
  const interleaved = new Uint16Array(head.length)
  const half = head.length / rowLength / 2
  for (let row = 0; row < half * 2; row++) {
    const source = (row >> 1) + (row % 2) * half
    interleaved.set(head.subarray(source * rowLength, (source + 1) * rowLength), row * rowLength)
  }
  return interleaved
}

async function readBytes(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file)
  try {
    return (await handle.read(Buffer.alloc(length), 0, length, position)).buffer
  } finally {
    await handle.close()
  }
}
