export type TensorType = 'F32' | 'Q4_0' | 'Q8_0'

const blockLength = 32
const blockBytes: Record<TensorType, number> = { F32: 128, Q4_0: 18, Q8_0: 34 }

export const quantisedSize = (type: TensorType, weights: number): number => (weights / blockLength) * blockBytes[type]

/** Packs bfloat16 weights into llama.cpp's blocks: a half-precision scale, then 32 small integers. */
export function quantise(type: TensorType, bfloats: Uint16Array): Uint8Array {
  const bits = new Uint32Array(bfloats.length)
  for (let i = 0; i < bits.length; i++) bits[i] = (bfloats[i] as number) << 16
  if (type === 'F32') return new Uint8Array(bits.buffer)

  const weights = new Float32Array(bits.buffer)
  const packed = new Uint8Array(quantisedSize(type, weights.length))
  const packBlock = type === 'Q4_0' ? packFourBits : packEightBits
  for (let from = 0, to = 0; from < weights.length; from += blockLength, to += blockBytes[type]) {
    const scale = halfBits(packBlock(weights, from, packed, to + 2))
    packed[to] = scale
    packed[to + 1] = scale >> 8
  }
  return packed
}

function packFourBits(weights: Float32Array, from: number, packed: Uint8Array, to: number): number {
  const peak = peakOf(weights, from)
  const inverse = peak ? -8 / peak : 0
  let agreement = 0
  let energy = 0
  for (let i = 0; i < 16; i++) {
    const first = weights[from + i] as number
    const second = weights[from + i + 16] as number
    const low = Math.min(15, (first * inverse + 8.5) | 0)
    const high = Math.min(15, (second * inverse + 8.5) | 0)
    packed[to + i] = low | (high << 4)
    agreement += first * (low - 8) + second * (high - 8)
    energy += (low - 8) * (low - 8) + (high - 8) * (high - 8)
  }
  // The least-squares scale for these integers is closer than the one that chose them.
  return energy ? agreement / energy : 0
}

function packEightBits(weights: Float32Array, from: number, packed: Uint8Array, to: number): number {
  const scale = Math.abs(peakOf(weights, from)) / 127
  const inverse = scale ? 1 / scale : 0
  for (let i = 0; i < blockLength; i++) packed[to + i] = (((weights[from + i] as number) * inverse + 128.5) | 0) - 128
  return scale
}

/** The block's weight furthest from zero, with its sign. */
function peakOf(weights: Float32Array, from: number): number {
  let peak = 0
  let size = 0
  for (let i = from; i < from + blockLength; i++) {
    const weight = weights[i] as number
    if (Math.abs(weight) > size) {
      size = Math.abs(weight)
      peak = weight
    }
  }
  return peak
}

const float = new Float32Array(1)
const floatBits = new Uint32Array(float.buffer)

/** Node 20 has no Float16Array. Scales are far below half precision's largest value, so nothing overflows. */
function halfBits(value: number): number {
  const size = Math.abs(value)
  const sign = value < 0 ? 0x8000 : 0
  if (size < 2 ** -14) return sign | Math.round(size * 2 ** 24)
  float[0] = size
  return sign | (((floatBits[0] as number) - (112 << 23) + 0x1000) >> 13)
}
