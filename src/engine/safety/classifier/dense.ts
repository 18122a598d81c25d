import { readFileSync } from 'node:fs'
import { modelFolder } from './model-folder.js'
import { innerWidth, mostPieces, rowsPerStep } from './shape.js'
import type { Weights } from './weights.js'

/** A fully connected layer. Its result is overwritten by the next call to any of them. */
export type Dense = (input: Float32Array, rows: number) => Float32Array

type Multiply = (input: number, weights: number, output: number, rows: number, inputs: number, outputs: number) => void

const mostValues = mostPieces * innerWidth
export const denseRoomBytes = mostValues * (Int32Array.BYTES_PER_ELEMENT + Int16Array.BYTES_PER_ELEMENT)
// The widest row, times weights of up to 127, then still sums within 32 bits.
const largestInput = 8191

/** Gives the layers by name. Nearly all of the work is their int8 product, so that runs as WebAssembly SIMD. */
export function denseLayers({ memory, free, floats, bytes }: Weights): (name: string) => Dense {
  const kernel = new WebAssembly.Module(readFileSync(new URL('multiply.wasm', modelFolder)))
  const multiply = new WebAssembly.Instance(kernel, { host: { memory } }).exports.multiply as Multiply
  const sums = new Int32Array(memory.buffer, free, mostValues)
  const whole = new Int16Array(memory.buffer, free + sums.byteLength, mostValues)
  const rowScales = new Float32Array(mostPieces)
  const output = new Float32Array(mostValues)

  return (name) => {
    const [weights, scales, biases] = [bytes(`${name}.weight`), floats(`${name}.scale`), floats(`${name}.bias`)]
    const outputs = biases.length
    const inputs = weights.length / outputs
    return (input, rows) => {
      for (let row = 0; row < rows; row++) rowScales[row] = quantise(input, whole, row * inputs, (row + 1) * inputs)
      const paddedRows = Math.ceil(rows / rowsPerStep) * rowsPerStep
      multiply(whole.byteOffset, weights.byteOffset, sums.byteOffset, paddedRows, inputs, outputs)
      for (let row = 0, at = 0; row < rows; row++) {
        const rowScale = rowScales[row] ?? 0
        for (let unit = 0; unit < outputs; unit++, at++) {
          output[at] = (sums[at] ?? 0) * rowScale * (scales[unit] ?? 0) + (biases[unit] ?? 0)
        }
      }
      return output.subarray(0, rows * outputs)
    }
  }
}

/** Writes a row as whole numbers, and gives the size of one step. */
function quantise(values: Float32Array, whole: Int16Array, start: number, end: number): number {
  let largest = 1e-9
  for (let at = start; at < end; at++) {
    const size = Math.abs(values[at] ?? 0)
    if (size > largest) largest = size
  }
  const steps = largestInput / largest
  for (let at = start; at < end; at++) whole[at] = Math.floor((values[at] ?? 0) * steps + 0.5)
  return 1 / steps
}
