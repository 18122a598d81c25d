import * as shape from './shape.js'

// Under the test runner an imported name is a getter, which is too slow for these loops.
const { headWidth, width } = shape

/** Layer normalisation of each row, in place. */
export function normalise(state: Float32Array, gains: Float32Array, biases: Float32Array): void {
  for (let start = 0; start < state.length; start += width) {
    let sum = 0
    let squares = 0
    for (let at = start; at < start + width; at++) {
      const value = state[at] ?? 0
      sum += value
      squares += value * value
    }
    const mean = sum / width
    const scale = 1 / Math.sqrt(squares / width - mean * mean + 1e-12)
    for (let unit = 0; unit < width; unit++) {
      state[start + unit] = ((state[start + unit] ?? 0) - mean) * scale * (gains[unit] ?? 0) + (biases[unit] ?? 0)
    }
  }
}

export function add(state: Float32Array, change: Float32Array): void {
  for (let at = 0; at < state.length; at++) state[at] = (state[at] ?? 0) + (change[at] ?? 0)
}

/** GELU in its tanh form, which training uses too. In place. */
export function activate(values: Float32Array): Float32Array {
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? 0
    values[at] = value / (1 + Math.exp(-1.5957691 * (value + 0.044715 * value * value * value)))
  }
  return values
}

/** In place. */
export function softmax(values: Float32Array): Float32Array {
  let largest = Number.NEGATIVE_INFINITY
  let sum = 0
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, values[at] ?? 0)
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.exp((values[at] ?? 0) - largest)
    sum += values[at] ?? 0
  }
  for (let at = 0; at < values.length; at++) values[at] = (values[at] ?? 0) / sum
  return values
}

/** Self-attention. Each row of `packed` holds a piece's query, key and value. */
export function attend(packed: Float32Array, rows: number): Float32Array {
  const mixed = new Float32Array(rows * width)
  const shares = new Float32Array(rows)
  const stride = 3 * width
  for (let head = 0; head < width; head += headWidth) {
    for (let row = 0; row < rows; row++) {
      const query = row * stride + head
      for (let other = 0, key = width + head; other < rows; other++, key += stride) {
        let sum = 0
        for (let unit = 0; unit < headWidth; unit++) sum += (packed[query + unit] ?? 0) * (packed[key + unit] ?? 0)
        shares[other] = sum / Math.sqrt(headWidth)
      }
      softmax(shares)
      for (let unit = head; unit < head + headWidth; unit++) {
        let sum = 0
        for (let other = 0, value = 2 * width + unit; other < rows; other++, value += stride) {
          sum += (shares[other] ?? 0) * (packed[value] ?? 0)
        }
        mixed[row * width + unit] = sum
      }
    }
  }
  return mixed
}

export function meanRow(state: Float32Array, rows: number): Float32Array {
  const mean = new Float32Array(width)
  for (let start = 0; start < state.length; start += width) add(mean, state.subarray(start, start + width))
  return mean.map((sum) => sum / rows)
}
