// npm run bench:screenshots [-- FOLDER]: words read and given to the right speaker, and time, against plain Tesseract.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import sharp from 'sharp'
import { createOCREngine } from 'tesseract-wasm'
import { modelPath } from '../src/chats/screenshots/languages.js'
import { median } from '../src/chats/screenshots/picture.js'
import { readScreenshotFiles } from '../src/cli/read-screenshots.js'
import { WingnoteError } from '../src/contract/errors.js'
import { countWords, type Said, type WordCounts } from './screenshot-score.js'

interface Sample {
  name: string
  bytes: Buffer
  truth: Said[]
}

type Reader = (sample: Sample) => Promise<Said[]>
type Result = Sample & WordCounts & { seconds: number }

const folder = process.argv[2] ?? '../shared/data/screenshots'
if (!existsSync(folder)) throw new Error(`There is no ${folder}. Name a folder of X.png files, each with an X.json.`)
const samples: Sample[] = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(png|jpe?g|webp)$/.test(name))
  .map((name) => ({
    name,
    bytes: readFileSync(join(folder, name)),
    truth: JSON.parse(readFileSync(join(folder, name.replace(/\w+$/, 'json')), 'utf8')),
  }))

const ours: Reader = (sample) =>
  readScreenshotFiles([sample]).then(
    ({ turns }) => turns,
    (error) => (error instanceof WingnoteError ? [] : Promise.reject(error)),
  )

const engine = await createOCREngine({
  wasmBinary: readFileSync('node_modules/tesseract-wasm/dist/tesseract-core.wasm'),
})
engine.loadModel(gunzipSync(readFileSync(`dist/web/client/${modelPath('eng')}`)))

/** The whole image as one page, with each line given to the side that its middle is on. */
const plain: Reader = async ({ bytes }) => {
  const { data, info } = await sharp(bytes)
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  engine.loadImage({ data, ...info })
  return engine
    .getTextBoxes('line')
    .map(({ rect, text }) => ({ from: rect.left + rect.right > info.width ? 'me' : 'them', text }))
}

async function measure(read: Reader, sample: Sample): Promise<Result> {
  const started = performance.now()
  const turns = await read(sample)
  return { ...sample, seconds: (performance.now() - started) / 1000, ...countWords(sample.truth, turns) }
}

const percent = (share: number): string => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`)

function summary(results: Result[]): Record<string, string | number> {
  const total = (count: keyof WordCounts): number => results.reduce((sum, result) => sum + result[count], 0)
  const seconds = results.map((result) => result.seconds)
  return {
    images: results.length,
    words: total('written'),
    right: percent(total('right') / total('written')),
    stray: percent(1 - total('right') / total('read')),
    'median s': Number(median(seconds).toFixed(2)),
    'slowest s': Number(Math.max(0, ...seconds).toFixed(2)),
  }
}

const [read, baseline]: [Result[], Result[]] = [[], []]
const isChat = ({ truth }: Sample): boolean => truth.length > 0
// Times are for a reader that is loaded.
for (const sample of samples.filter(isChat).slice(0, 1)) await Promise.all([ours(sample), plain(sample)])
for (const sample of samples) {
  read.push(await measure(ours, sample))
  if (isChat(sample)) baseline.push(await measure(plain, sample))
}

const [chats, others] = [read.filter(isChat), read.filter((result) => !isChat(result))]
const isDark = ({ name }: Sample): boolean => name.includes('dark')
const time = (results: Result[]): number => results.reduce((sum, { seconds }) => sum + seconds, 0)
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`)
console.table({
  all: summary(chats),
  light: summary(chats.filter((chat) => !isDark(chat))),
  dark: summary(chats.filter(isDark)),
  'plain Tesseract': summary(baseline),
})
console.log(`Time, as a ratio to plain Tesseract: ${(time(chats) / time(baseline)).toFixed(2)}`)
console.log(
  `Images with no chat that were refused: ${others.filter(({ read }) => read === 0).length} of ${others.length}`,
)
for (const { name, written, read: words, right } of read) {
  if (right < written || right < words) console.log(`  ${name}: ${right} of ${written} right, ${words - right} stray`)
}
