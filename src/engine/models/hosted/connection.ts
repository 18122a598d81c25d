import { setTimeout as pause } from 'node:timers/promises'
import type { Prompt } from '../model.js'
import type { HostedSettings } from '../model-settings.js'
import { type Call, callModel } from './call.js'
import { Fault } from './faults.js'
import type { Form } from './form.js'
import { type ProviderModel, providers } from './providers.js'

export type FillIn = <Answer>(prompt: Prompt, form: Form<Answer>, signal: AbortSignal) => Promise<Answer>

const pauseBeforeRetryMs = 250

/** Gives the function that has a provider's model fill in a form. */
export function connect(settings: HostedSettings): FillIn {
  const provider = providers[settings.provider]
  const isCompatible = settings.provider === 'compatible'
  let model: Promise<ProviderModel> | undefined
  let takesSchema = true

  async function load(): Promise<ProviderModel> {
    const baseURL = settings.url ?? provider.url
    if (!baseURL) throw new Fault('noAddress')
    if (!settings.key && !isCompatible) throw new Fault('noKey')
    return provider.load(settings.modelId, { baseURL, apiKey: settings.key ?? '' })
  }

  /** Each remedy is tried at most once, so a request ends after four calls at worst. */
  async function ask(call: Call, answerTokens: number, signal: AbortSignal, retried = false): Promise<string> {
    model ??= load()
    try {
      const text = await callModel(await model, call, signal)
      if (!call.schema) takesSchema = false
      return text
    } catch (error) {
      const kind = error instanceof Fault && !signal.aborted ? error.kind : undefined
      if (isCompatible && kind === 'rejected' && call.schema) {
        return ask({ ...call, schema: undefined }, answerTokens, signal, retried)
      }
      // vLLM counts the output limit against the context, so the room for thinking may be all that overflowed.
      if (isCompatible && kind === 'overflow' && call.maxOutputTokens > answerTokens) {
        return ask({ ...call, maxOutputTokens: answerTokens }, answerTokens, signal, retried)
      }
      if (retried || (kind !== 'broken' && kind !== 'dropped')) throw error
      await pause(pauseBeforeRetryMs, undefined, { signal })
      return ask(call, answerTokens, signal, true)
    }
  }

  return async (prompt, form, signal) => {
    signal.throwIfAborted()
    const call = {
      system: `${prompt.instructions}\n\n${form.description}`,
      input: prompt.input,
      schema: takesSchema ? form.schema : undefined,
      maxOutputTokens: form.answerTokens + provider.thinkingTokens,
    }
    try {
      return form.read(await ask(call, form.answerTokens, signal))
    } catch (error) {
      signal.throwIfAborted()
      throw (error instanceof Fault ? error : new Fault('unreadable')).blame(provider.name)
    }
  }
}
