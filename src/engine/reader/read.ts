import { createHash } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { LRUCache } from 'lru-cache'
import type { Excerpt, Reading } from './reading.js'
import { threadPool } from './thread-pool.js'

/** Each thread holds its own copy of the weights. */
const threads = availableParallelism() > 4 ? 2 : 1
/** The built file, since a thread cannot start from the TypeScript source. */
const worker = new URL('../../../dist/engine/reader/reader-worker.js', import.meta.url)

let inThread: ((excerpts: Excerpt[]) => Promise<Reading[]>) | undefined

/** A chat is sent again with each new turn. Only hashes and chances are held, and only in memory. */
const recent = new LRUCache<string, Reading>({ max: 3000, ttl: 30 * 60_000 })

const keyOf = ({ text, before = '' }: Excerpt): string =>
  createHash('sha256')
    .update(JSON.stringify([text, before]))
    .digest('base64')

/** Reads the first 96 word pieces of each text, which are about 70 words. */
export async function readAll(excerpts: Excerpt[]): Promise<Reading[]> {
  const wanted = excerpts.map((excerpt) => ({ excerpt, key: keyOf(excerpt) }))
  const known = new Map(wanted.map(({ key }) => [key, recent.get(key)]))
  const unread = [...new Map(wanted.filter(({ key }) => !known.get(key)).map(({ key, excerpt }) => [key, excerpt]))]
  if (unread.length > 0) {
    inThread ??= threadPool(worker, threads)
    const readings = await inThread(unread.map(([, { text, before }]) => ({ text, before })))
    for (const [place, [key]] of unread.entries()) {
      known.set(key, readings[place])
      recent.set(key, readings[place])
    }
  }
  return wanted.map(({ key }) => known.get(key) as Reading)
}

export const read = async (excerpt: Excerpt): Promise<Reading> => (await readAll([excerpt]))[0] as Reading

/** Each excerpt with its reading. */
export async function readEach<Item extends Excerpt>(items: Item[]): Promise<(Item & { reading: Reading })[]> {
  const readings = await readAll(items)
  return items.map((item, place) => ({ ...item, reading: readings[place] as Reading }))
}
