import { callModel } from '../../../src/engine/models/hosted/call.js'
import { providers } from '../../../src/engine/models/hosted/providers.js'
import type { HostedSettings } from '../../../src/engine/models/model-settings.js'
import type { Completer } from './prompts.js'

/** One call a request, with no schema and no retry. */
export async function hostedCompleter(settings: HostedSettings): Promise<Completer> {
  const provider = providers[settings.provider]
  const baseURL = settings.url ?? provider.url
  if (!baseURL) throw new Error('The hosted model has no address.')
  const model = await provider.load(settings.modelId, { baseURL, apiKey: settings.key ?? '' })
  return {
    complete: ({ instructions, input, maxTokens }, signal) =>
      callModel(model, { system: instructions, input, maxOutputTokens: maxTokens + provider.thinkingTokens }, signal),
    close: async () => {},
  }
}
