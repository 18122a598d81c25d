import type { Meter } from '../meter.js'
import type { Model } from '../model.js'
import type { HostedSettings } from '../model-settings.js'
import { choosingForm } from './choosing-form.js'
import { connect } from './connection.js'
import { providers } from './providers.js'
import { writingForm } from './writing-form.js'

/** A model behind a provider's API. Nothing is sent, and no provider's SDK is loaded, until the first call. */
export function openHostedModel(settings: HostedSettings): Model {
  const { concurrency, promptCharacters } = providers[settings.provider]
  const fillIn = connect(settings)
  const metered = (meter?: Meter): Model => ({
    kind: 'large',
    concurrency: settings.concurrency ?? concurrency,
    width: 8,
    status: () => ({ state: 'ready' }),
    fits: async (prompt) => prompt.instructions.length + prompt.input.length <= promptCharacters,
    async *write(prompt, slots, signal) {
      if (slots.length === 0) return
      for (const line of await fillIn(prompt, writingForm(slots), signal, meter)) {
        signal.throwIfAborted()
        yield line
      }
    },
    choose: async (prompt, questions, signal) =>
      questions.length === 0 ? [] : fillIn(prompt, choosingForm(questions), signal, meter),
    metered,
    close: async () => {},
  })
  return metered()
}
