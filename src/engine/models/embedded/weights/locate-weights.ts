import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { WingnoteError } from '../../../../contract/errors.js'
import type { EmbeddedSettings } from '../../model-settings.js'
import { knownModels, type WeightsSource } from '../catalogue.js'
import { cachedWeights, fetchWeights, type OnStep } from './fetch-weights.js'

/** The path of the GGUF file that the settings name, fetched if it is not here yet. */
export async function locateWeights(settings: EmbeddedSettings, onStep: OnStep): Promise<string> {
  const cache = { dir: settings.dir, hub: { url: settings.hubUrl, token: settings.hubToken }, onStep }
  const source = sourceOf(settings.name)
  if (source) return fetchWeights(source, cache)

  if (existsSync(settings.name)) return resolve(settings.name)
  throw new WingnoteError('model_failed', 'There is no file at the path that WINGNOTE_MODEL names.')
}

export function needsDownload({ name, dir }: EmbeddedSettings): boolean {
  const source = sourceOf(name)
  return source !== undefined && !cachedWeights(source, dir)
}

function sourceOf(name: string): WeightsSource | undefined {
  const [, repo, path] = /^hf:([^/]+\/[^/]+)\/(.+)$/.exec(name) ?? []
  return repo && path ? { ready: { repo, path } } : knownModels[name]
}
