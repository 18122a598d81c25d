import { EmbeddedModel, type EmbeddedOptions } from './embedded/embedded-model.js'
import type { Model } from './model.js'
import type { ModelSettings } from './model-settings.js'

/** Returns at once. An embedded model then loads in the background, and reports through `onStatus`. */
export async function openModel(settings: ModelSettings, options: EmbeddedOptions = {}): Promise<Model> {
  if (settings.kind === 'embedded') return new EmbeddedModel(settings, options)
  const { openHostedModel } = await import('./hosted/hosted-model.js')
  return openHostedModel(settings)
}
