import { existsSync } from 'node:fs'
import { mkdir, open, rm, statfs } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { tryLock } from 'fs-native-extensions'
import { WingnoteError } from '../../../../contract/errors.js'
import type { WeightsSource } from '../catalogue.js'
import { convert } from './convert.js'
import { bytesHeld, download } from './download.js'
import { type Hub, type HubFile, listHubFiles, RefusedDownload } from './hub.js'
import { metadataFiles, type Publisher } from './publisher-metadata.js'

export type OnStep = (message: string, progress?: number) => void

export interface Cache {
  dir: string
  hub: Hub
  onStep: OnStep
}

/** A converted file is about this share of the publisher's 16-bit weights. */
const convertedShare = 0.32

const makeRoom = 'Free some space, or set WINGNOTE_MODEL_DIR to a folder on a larger disk, then start Wingnote again.'
const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`
const readyPath = (dir: string, file: { repo: string; path: string }): string => join(dir, file.repo, file.path)
const convertedPath = (dir: string, { repo }: Publisher): string => join(dir, repo, 'converted-q4_0.gguf')

/** The GGUF file of this source, if the cache holds it. */
export function cachedWeights({ ready, publisher }: WeightsSource, dir: string): string | undefined {
  const paths = [ready && readyPath(dir, ready), publisher && convertedPath(dir, publisher)]
  return paths.find((path) => path && existsSync(path))
}

/** Gives the path of the source's GGUF file, fetching it first if need be. A cached model needs no network. */
export async function fetchWeights(source: WeightsSource, cache: Cache): Promise<string> {
  const cached = cachedWeights(source, cache.dir)
  if (cached) return cached
  try {
    await mkdir(cache.dir, { recursive: true })
    // A command run beside the server must not write to the same part file. The lock ends with its process.
    const lock = await open(join(cache.dir, 'fetch.lock'), 'a')
    try {
      while (!tryLock(lock.fd)) {
        cache.onStep('Waiting for another Wingnote to fetch the model')
        await sleep(500)
      }
      return cachedWeights(source, cache.dir) ?? (await fetchEither(source, cache))
    } finally {
      await lock.close()
    }
  } catch (error) {
    throw explainFetchFailure(error)
  }
}

async function fetchEither({ ready, publisher }: WeightsSource, cache: Cache): Promise<string> {
  try {
    if (ready) return await fetchReady(ready, cache)
  } catch (error) {
    // Some mirrors serve only the publishers' own weights.
    if (!(error instanceof RefusedDownload && publisher)) throw error
  }
  if (!publisher) throw new Error('the model has no source')
  return fetchAndConvert(publisher, cache)
}

async function fetchReady(ready: { repo: string; path: string }, cache: Cache): Promise<string> {
  const listed = await listHubFiles(cache.hub, ready.repo, posix.dirname(ready.path))
  const file = listed.find(({ path }) => path === ready.path)
  if (!file) throw new RefusedDownload(`${ready.repo}/${ready.path}`, 'no such file')
  await downloadAll([file], join(cache.dir, ready.repo), 0, cache)
  return readyPath(cache.dir, ready)
}

async function fetchAndConvert(publisher: Publisher, cache: Cache): Promise<string> {
  const listed = await listHubFiles(cache.hub, publisher.repo)
  const files = listed.filter(({ path }) => metadataFiles.includes(path) || path.endsWith('.safetensors'))
  const folder = join(cache.dir, publisher.repo, 'original')
  const target = convertedPath(cache.dir, publisher)
  await downloadAll(files, folder, convertedShare, cache)
  await convert(folder, publisher, target, (done) => cache.onStep('Converting the model', done))
  await rm(folder, { recursive: true })
  return target
}

async function downloadAll(files: HubFile[], folder: string, extraShare: number, cache: Cache): Promise<void> {
  const total = files.reduce((sum, file) => sum + file.size, 0)
  const held = files.reduce((sum, file) => sum + bytesHeld(join(folder, file.path)), 0)
  const needed = total * (1 + extraShare) - held
  const { bavail, bsize } = await statfs(cache.dir)
  if (needed > bavail * bsize) {
    const shortfall = `The model needs ${gigabytes(needed)} of disk space and ${gigabytes(bavail * bsize)} is free.`
    throw new WingnoteError('model_failed', `${shortfall} ${makeRoom}`)
  }

  let done = 0
  for (const file of files) {
    const target = join(folder, file.path)
    await mkdir(dirname(target), { recursive: true })
    await download(cache.hub, file, target, (bytes) =>
      cache.onStep(`Downloading the model (${gigabytes(total)})`, (done + bytes) / total),
    )
    done += file.size
  }
}

function explainFetchFailure(error: unknown): WingnoteError {
  if (error instanceof WingnoteError) return error
  const { code, syscall, message, cause } = error as NodeJS.ErrnoException & { cause?: NodeJS.ErrnoException }
  if (code === 'ENOSPC' || code === 'EDQUOT') {
    return new WingnoteError('model_failed', `The disk filled up while fetching the model. ${makeRoom}`)
  }
  if (syscall) {
    return new WingnoteError(
      'model_failed',
      `The model folder cannot be written to (${code}). Set WINGNOTE_MODEL_DIR to a folder that can.`,
    )
  }
  return new WingnoteError(
    'model_failed',
    `The model could not be downloaded (${cause?.code ?? message}). Check the internet connection, then start ` +
      'Wingnote again: the download carries on where it stopped.',
  )
}
