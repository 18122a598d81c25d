import { isIPv6 } from 'node:net'
import type { EmbeddedSettings } from '../../engine/models/model-settings.js'
import type { ProxySettings } from '../../engine/models/proxy.js'
import type { Variables } from '../setting-variables.js'
import { SettingsError } from '../settings-error.js'
import type { LocalServer } from './model-name.js'
import { type Company, keyVariables } from './recommended.js'

/** What the environment says that holds for any choice of model. It has no part of the model that WINGNOTE_MODEL names. */
export interface ModelSources {
  embedded: Omit<EmbeddedSettings, 'name'>
  /** Each is for its provider's own address. */
  keys: Partial<Record<Company, string>>
  ollamaHost: string
  lmStudioUrl: string
  concurrency?: number
  ceiling?: number
}

export function modelSources(env: Variables, proxy?: ProxySettings): ModelSources {
  return {
    embedded: {
      kind: 'embedded',
      dir: env.WINGNOTE_MODEL_DIR,
      hubUrl: env.HF_ENDPOINT,
      hubToken: env.HF_TOKEN,
      proxy,
      gpu: env.WINGNOTE_GPU === 'auto',
    },
    keys: Object.fromEntries(Object.entries(keyVariables).map(([company, variable]) => [company, env[variable]])),
    ollamaHost: env.OLLAMA_HOST,
    lmStudioUrl: env.WINGNOTE_LM_STUDIO_URL,
    concurrency: env.WINGNOTE_MODEL_CONCURRENCY,
    ceiling: env.WINGNOTE_DAILY_SPEND,
  }
}

/** A bare host and port is the usual way to name these servers, and their chat API is under `/v1`. */
export const withApiPath = (url: string): string => (new URL(url).pathname === '/' ? `${new URL(url).origin}/v1` : url)

export const addressOf = (server: LocalServer, { ollamaHost, lmStudioUrl }: ModelSources): string =>
  server === 'ollama' ? ollamaAddress(ollamaHost) : withApiPath(lmStudioUrl)

/** The variable is Ollama's, so it is read as Ollama reads it, and only when needed. */
function ollamaAddress(host: string): string {
  const named = isIPv6(host) ? `[${host}]` : host.replace(/^(?=:\d+$)/, '127.0.0.1')
  const typed = named.includes('://') ? named : `http://${/:\d+(\/|$)/.test(named) ? named : `${named}:11434`}`
  if (!/^https?:\/\//.test(typed) || !URL.canParse(typed)) {
    throw new SettingsError('OLLAMA_HOST must be like 127.0.0.1:11434 or https://ollama.example.com.')
  }
  // Listening on every address includes this one.
  const { origin, pathname } = new URL(typed.replace(/\/\/(0\.0\.0\.0|\[::\])(?=[:/]|$)/, '//127.0.0.1'))
  return `${origin}${pathname.replace(/(\/v1)?\/*$/, '')}/v1`
}
