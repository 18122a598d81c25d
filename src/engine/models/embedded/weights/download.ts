import { createHash, type Hash } from 'node:crypto'
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { WingnoteError } from '../../../../contract/errors.js'
import { fetchFromHub, type Hub, type HubFile } from './hub.js'

const triesWithoutProgress = 3

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

/** How much of `target` is on disk already, whole or in part. */
export const bytesHeld = (target: string): number => sizeOf(target) || sizeOf(`${target}.part`)

/** Resumes where an earlier try stopped. `target` appears only when it is whole and matches the hub's hash. */
export async function download(
  hub: Hub,
  file: HubFile,
  target: string,
  onBytes: (held: number) => void,
): Promise<void> {
  if (existsSync(target)) return
  const part = `${target}.part`
  for (let failures = 0; ; ) {
    const before = sizeOf(part)
    try {
      if ((await fetchRest(hub, file, part, onBytes)) === file.hash.hex) return await rename(part, target)
      await rm(part)
      throw new WingnoteError(
        'model_failed',
        `The download of ${file.path} was damaged, so it has been removed. Start Wingnote again to fetch it afresh.`,
      )
    } catch (error) {
      failures = sizeOf(part) > before ? 0 : failures + 1
      const diskFault = error instanceof Error && 'syscall' in error
      if (error instanceof WingnoteError || diskFault || failures === triesWithoutProgress) throw error
      await sleep(failures * 1000)
    }
  }
}

/** Completes the part file and gives the hash of all of it. */
async function fetchRest(hub: Hub, file: HubFile, part: string, onBytes: (held: number) => void): Promise<string> {
  let held = sizeOf(part)
  const response =
    held < file.size
      ? await fetchFromHub(hub, `${file.repo}/resolve/main/${file.path}`, `${file.repo}/${file.path}`, {
          headers: held ? { range: `bytes=${held}-` } : {},
        })
      : undefined
  // A server that ignores the range starts again from the first byte.
  if (response?.status === 200) held = 0

  const hash = newHash(file)
  if (held) for await (const chunk of createReadStream(part, { highWaterMark: 1 << 22 })) hash.update(chunk)
  if (response?.body) {
    await pipeline(
      response.body,
      async function* (chunks: AsyncIterable<Uint8Array>) {
        for await (const chunk of chunks) {
          hash.update(chunk)
          held += chunk.length
          onBytes(held)
          yield chunk
        }
      },
      createWriteStream(part, { flags: held ? 'a' : 'w', highWaterMark: 1 << 22 }),
    )
  }
  if (held < file.size) throw new Error('the connection ended early')
  return hash.digest('hex')
}

function newHash({ hash, size }: HubFile): Hash {
  return hash.algorithm === 'sha256' ? createHash('sha256') : createHash('sha1').update(`blob ${size}\0`)
}
