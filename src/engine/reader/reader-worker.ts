// What the reader's thread runs.
import { env, InferenceSession, Tensor } from 'onnxruntime-web'
import { readClasses, readerFile } from './files.js'
import { split, type Word } from './pieces.js'
import type { Chances, Excerpt, Reading, Span } from './reading.js'

const leastChance = 0.002

// WebAssembly, since it needs no install script and gives the same readings on every machine.
env.wasm.numThreads = 1
const session = await InferenceSession.create(readerFile('reader.onnx'))
const { marks, ...heads } = readClasses()

export default async function readAll(excerpts: Excerpt[]): Promise<Reading[]> {
  const readings: Reading[] = []
  for (const excerpt of excerpts) readings.push(await readOne(excerpt))
  return readings
}

async function readOne(excerpt: Excerpt): Promise<Reading> {
  const { ids, start, words } = split(excerpt)
  const shape = [1, ids.length]
  const own = Float32Array.from(ids, (_, place) => Number(place >= start))
  const outputs = await session.run({
    ids: new Tensor(BigInt64Array.from(ids, BigInt), shape),
    own: new Tensor(own, shape),
  })
  const output = (name: string): Float32Array => outputs[name]?.data as Float32Array
  const chances = Object.entries(heads).map(([head, names]) => [head, ranked(names, output(head))])
  return { ...Object.fromEntries(chances), spans: spansIn(words, output('marks')) }
}

const ranked = (names: string[], chances: Float32Array): Chances =>
  names
    .map((name, place): Chances[number] => [name, chances[place] ?? 0])
    .filter(([, chance]) => chance >= leastChance)
    .sort((a, b) => b[1] - a[1])

/** Joins neighbouring words that have the same mark. A span is as sure as its least sure word. */
function spansIn(words: Word[], chances: Float32Array): Span[] {
  return marks.flatMap((mark, column) => {
    const spans: Span[] = []
    let open: Span | undefined
    for (const { start, end, first, count } of words) {
      let chance = 0
      for (let piece = first; piece < first + count; piece++)
        chance += (chances[piece * marks.length + column] ?? 0) / count
      if (chance < 0.5) open = undefined
      else if (open) Object.assign(open, { end, chance: Math.min(open.chance, chance) })
      else {
        open = { mark, start, end, chance }
        spans.push(open)
      }
    }
    return spans
  })
}
