import { readFileSync } from 'node:fs'
import { modelFolder } from './model-folder.js'

export interface Weights {
  /** The whole file, then room to work in. The kernel reads the weights where they lie. */
  memory: WebAssembly.Memory
  /** Where that room starts. */
  free: number
  floats(name: string): Float32Array
  bytes(name: string): Uint8Array
}

type Header = Record<string, { data_offsets: [number, number] } | undefined>

const pageBytes = 65_536
const headerStart = 8

/** Reads the safetensors file: the header's length, a JSON header, then the tensors. */
export function loadWeights(roomBytes: number): Weights {
  const file = readFileSync(new URL('weights.safetensors', modelFolder))
  const dataStart = headerStart + file.readUInt32LE(0)
  const header: Header = JSON.parse(file.toString('utf8', headerStart, dataStart))
  const filePages = Math.ceil(file.length / pageBytes)
  const memory = new WebAssembly.Memory({ initial: filePages + Math.ceil(roomBytes / pageBytes) })
  new Uint8Array(memory.buffer).set(file)

  function bytes(name: string): Uint8Array {
    const tensor = header[name]
    if (!tensor) throw new Error(`The safety classifier's weights have no tensor named ${name}.`)
    const [start, end] = tensor.data_offsets
    return new Uint8Array(memory.buffer, dataStart + start, end - start)
  }

  function floats(name: string): Float32Array {
    const { byteOffset, length } = bytes(name)
    return new Float32Array(memory.buffer, byteOffset, length / Float32Array.BYTES_PER_ELEMENT)
  }

  return { memory, free: filePages * pageBytes, floats, bytes }
}
