import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { WingnoteError } from '../../../../contract/errors.js'
import type { EmbeddedSettings } from '../../model-settings.js'
import { knownModels } from '../catalogue.js'
import { fetchWeights, type OnStep } from './fetch-weights.js'

/** The path of the GGUF file that the settings name, fetched if it is not here yet. */
export async function locateWeights(settings: EmbeddedSettings, onStep: OnStep): Promise<string> {
  const cache = { dir: settings.dir, hub: { url: settings.hubUrl, token: settings.hubToken }, onStep }
  const known = knownModels[settings.name]
  if (known) return fetchWeights(known, cache)

  const [, repo, path] = /^hf:([^/]+\/[^/]+)\/(.+)$/.exec(settings.name) ?? []
  if (repo && path) return fetchWeights({ ready: { repo, path } }, cache)

  if (existsSync(settings.name)) return resolve(settings.name)
  throw new WingnoteError('model_failed', 'There is no file at the path that WINGNOTE_MODEL names.')
}
