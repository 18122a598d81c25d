import type { ProxySettings } from './proxy.js'

export const hostedProviders = ['openai', 'anthropic', 'google', 'compatible'] as const
export type HostedProvider = (typeof hostedProviders)[number]

export interface HostedSettings {
  kind: 'hosted'
  provider: HostedProvider
  modelId: string
  /** Required for `compatible`; for the others it replaces the provider's own address. */
  url?: string
  key?: string
  /** How many requests it is sent at once, in place of the provider's usual number. */
  concurrency?: number
  /** How an error names a compatible server that is known, such as Ollama. */
  serverName?: string
}

export interface EmbeddedSettings {
  kind: 'embedded'
  /** `auto`, `large`, `standard`, `compact`, `none`, the path of a `.gguf` file, or `hf:owner/repo/file.gguf`. */
  name: string
  /** The model cache. */
  dir: string
  hubUrl: string
  hubToken?: string
  /** For the download, which runs in the model's own process. */
  proxy?: ProxySettings
  /** False keeps the model on the CPU even where there is a GPU. */
  gpu: boolean
}

export type ModelSettings = HostedSettings | EmbeddedSettings
