import { add } from './arithmetic.js'
import { width } from './shape.js'
import type { Weights } from './weights.js'

const middleOfFourBits = 7.5

/** Gives a row for each piece. The commonest are kept at eight bits a value, and the rest at four to save room. */
export function embedder({ bytes, floats }: Weights): (pieces: number[]) => Float32Array {
  const [common, commonScales] = [new Int8Array(bytes('common.weight')), floats('common.scale')]
  const [rare, rareScales] = [bytes('rare.weight'), floats('rare.scale')]
  const positions = floats('positions')

  function valueAt(piece: number, unit: number): number {
    const row = piece - commonScales.length
    if (row < 0) return (common[piece * width + unit] ?? 0) * (commonScales[piece] ?? 0)
    const pair = rare[(row * width + unit) >> 1] ?? 0
    return ((unit % 2 === 0 ? pair & 15 : pair >> 4) - middleOfFourBits) * (rareScales[row] ?? 0)
  }

  return (pieces) => {
    const state = new Float32Array(pieces.length * width)
    pieces.forEach((piece, row) => {
      for (let unit = 0; unit < width; unit++) state[row * width + unit] = valueAt(piece, unit)
    })
    add(state, positions)
    return state
  }
}
