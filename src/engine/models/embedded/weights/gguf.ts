import { quantisedSize, type TensorType } from './quantise.js'

export type GgufValue =
  | { string: string }
  | { uint32: number }
  | { float32: number }
  | { bool: boolean }
  | { strings: string[] }
  | { int32s: number[] }

export interface GgufTensor {
  name: string
  /** Outermost first, as PyTorch gives it. */
  shape: number[]
  type: TensorType
}

const alignment = 32
const tensorTypeIds: Record<TensorType, number> = { F32: 0, Q4_0: 2, Q8_0: 8 }
const valueTypeIds = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 }

export const weightCount = (tensor: GgufTensor): number => tensor.shape.reduce((product, side) => product * side)
export const tensorSize = (tensor: GgufTensor): number => quantisedSize(tensor.type, weightCount(tensor))
export const paddingAfter = (bytes: number): Buffer => Buffer.alloc((alignment - (bytes % alignment)) % alignment)

/** Everything in a GGUF 3 file before the tensors' data, which follows in the same order, each padded. */
export function ggufHeader(metadata: Record<string, GgufValue>, tensors: GgufTensor[]): Buffer {
  const entries = Object.entries(metadata)
  const parts = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(entries.length)]
  for (const [key, value] of entries) parts.push(string(key), typedValue(value))
  let offset = 0
  for (const tensor of tensors) {
    parts.push(string(tensor.name), uint32(tensor.shape.length), ...tensor.shape.toReversed().map(uint64))
    parts.push(uint32(tensorTypeIds[tensor.type]), uint64(offset))
    offset += tensorSize(tensor) + paddingAfter(tensorSize(tensor)).length
  }
  const header = Buffer.concat(parts)
  return Buffer.concat([header, paddingAfter(header.length)])
}

function typedValue(value: GgufValue): Buffer {
  if ('string' in value) return typed('string', string(value.string))
  if ('uint32' in value) return typed('uint32', uint32(value.uint32))
  if ('float32' in value) return typed('float32', Buffer.from(Float32Array.of(value.float32).buffer))
  if ('bool' in value) return typed('bool', Buffer.of(Number(value.bool)))
  const [type, items] =
    'strings' in value
      ? (['string', value.strings.map(string)] as const)
      : (['int32', value.int32s.map(uint32)] as const)
  return typed('array', typed(type, Buffer.concat([uint64(items.length), ...items])))
}

const typed = (type: keyof typeof valueTypeIds, bytes: Buffer): Buffer =>
  Buffer.concat([uint32(valueTypeIds[type]), bytes])

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4)
  bytes.writeUInt32LE(value)
  return bytes
}

function uint64(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(8)
  bytes.writeBigUInt64LE(BigInt(value))
  return bytes
}

const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)])
