import { readFileSync } from 'node:fs'
import { modelFolder } from './model-folder.js'

export const bucketCount = 2 ** 15
const gramLength = 4

/** The hashed words, pairs of words and runs of letters in a text, each once. Training reads through this too. */
export function featuresOf(words: string[]): number[] {
  const buckets = new Set<number>()
  let previous = hash('', 0, 0, 0)
  for (const word of words) {
    const padded = ` ${word} `
    const own = hash(padded, 0, padded.length, 0)
    buckets.add(own % bucketCount).add(hash(padded, 0, padded.length, previous) % bucketCount)
    for (let at = 0; at + gramLength <= padded.length; at++) {
      buckets.add(hash(padded, at, at + gramLength, 1) % bucketCount)
    }
    previous = own
  }
  return [...buckets]
}

/** FNV-1a, folded so that its low bits depend on all the others. */
function hash(text: string, start: number, end: number, seed: number): number {
  let value = 0x811c9dc5 ^ seed
  for (let at = start; at < end; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193)
  return (value ^ (value >>> 15)) >>> 2
}

/** A linear model's log-odds that some words are not plain chat. It is rough, but cheap enough to read everything. */
export function loadWordScore(): (words: string[]) => number {
  const file = readFileSync(new URL('word-score.f32', modelFolder))
  const weight = (index: number): number => file.readFloatLE(index * Float32Array.BYTES_PER_ELEMENT)
  const bias = weight(bucketCount)
  return (words) => {
    const features = featuresOf(words)
    return bias + features.reduce((sum, bucket) => sum + weight(bucket), 0) / Math.sqrt(features.length || 1)
  }
}
