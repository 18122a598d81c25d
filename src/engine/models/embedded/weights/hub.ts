import { posix } from 'node:path'
import { WingnoteError } from '../../../../contract/errors.js'

export interface Hub {
  url: string
  token?: string
}

export interface HubFile {
  repo: string
  path: string
  size: number
  /** Large files have a SHA-256; small ones have git's own hash. */
  hash: { algorithm: 'sha256' | 'git-sha1'; hex: string }
}

interface TreeEntry {
  path: string
  size: number
  oid: string
  lfs?: { oid: string }
}

/** The hub answered, and will not give this file. Asking again cannot help. */
export class RefusedDownload extends WingnoteError {
  constructor(what: string, cause: string) {
    super(
      'model_failed',
      `The model hub refused ${what} (${cause}). Check the model's name, set HF_TOKEN if it needs a login, ` +
        'or set WINGNOTE_MODEL to a .gguf file that you already have.',
    )
  }
}

export async function fetchFromHub(hub: Hub, path: string, what: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers)
  if (hub.token) headers.set('authorization', `Bearer ${hub.token}`)
  const response = await fetch(`${hub.url.replace(/\/$/, '')}/${path}`, { ...init, headers })
  if (response.ok) return response
  await response.body?.cancel()
  const mayPass = response.status === 429 || response.status >= 500
  throw mayPass ? new Error(`HTTP ${response.status}`) : new RefusedDownload(what, `HTTP ${response.status}`)
}

export async function listHubFiles(hub: Hub, repo: string, folder = '.'): Promise<HubFile[]> {
  const response = await fetchFromHub(hub, posix.join('api/models', repo, 'tree/main', folder), repo, {
    signal: AbortSignal.timeout(60_000),
  })
  const entries = (await response.json()) as TreeEntry[]
  return entries.map(({ path, size, oid, lfs }) => ({
    repo,
    path,
    size,
    hash: lfs ? { algorithm: 'sha256', hex: lfs.oid } : { algorithm: 'git-sha1', hex: oid },
  }))
}
