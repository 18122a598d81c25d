import { hostedProviders } from '../../engine/models/model-settings.js'

/** Programs that serve models on the operator's own machine, through OpenAI's chat API. */
export const localServers = { ollama: 'Ollama', lmstudio: 'LM Studio' } as const
export type LocalServer = keyof typeof localServers

const services = [...hostedProviders, 'ollama', 'lmstudio'] as const
export type Service = (typeof services)[number]

export const isLocalServer = (service: string): service is LocalServer => Object.hasOwn(localServers, service)

export const isEmbeddedName = (name: string): boolean =>
  /^(auto|large|standard|compact|none|hf:[^/]+\/[^/]+\/.+\.gguf|(?!hf:).+\.gguf)$/.test(name)

export const modelNameRule =
  'must be auto, large, standard, compact, none, the path of a .gguf file, hf:owner/repo/file.gguf, ' +
  'or openai:, anthropic:, google:, ollama:, lmstudio: or compatible: followed by a model id.'

/** Undefined for an embedded model. */
export function splitModelName(name: string): { service: Service; modelId: string } | undefined {
  const service = services.find((one) => name === one || name.startsWith(`${one}:`))
  return service && { service, modelId: name.slice(service.length + 1).trim() }
}
