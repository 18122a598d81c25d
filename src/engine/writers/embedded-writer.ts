import { EmbeddedModel, type EmbeddedOptions } from '../models/embedded/embedded-model.js'
import type { EmbeddedSettings } from '../models/model-settings.js'
import { builtInWriter } from './built-in/built-in-writer.js'
import { fixedPrompts } from './built-in/phrasing/briefs.js'
import type { Writer } from './writer.js'

export interface WriterOptions extends Omit<EmbeddedOptions, 'prepare'> {
  /** Has a small model read its fixed prompts before it counts as ready, so that no user waits for that. */
  warmsUp?: boolean
}

/** Starts one embedded model, or `none`, and gives its tasks to the writer that suits it. */
export function embeddedWriter(settings: EmbeddedSettings, { warmsUp, ...options }: WriterOptions): Writer {
  if (settings.name === 'none') return { ...builtInWriter(), runs: settings.name }
  const model = new EmbeddedModel(settings, { ...options, prepare: warmsUp ? fixedPrompts : [] })
  const builtIn = builtInWriter(model)
  return {
    ...builtIn,
    runs: settings.name,
    async writeAtOnce(task, writing) {
      return model.isCapable && model.status().state === 'ready' ? undefined : builtIn.writeAtOnce?.(task, writing)
    },
    async write(task, writing) {
      if (!model.isCapable) return builtIn.write(task, writing)
      // Loaded late, since it brings the AI SDK, for which a small model has no use.
      const { capableWriter } = await import('./capable/capable-writer.js')
      return capableWriter(model).write(task, writing)
    },
  }
}
