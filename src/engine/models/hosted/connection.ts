import { setTimeout as pause } from 'node:timers/promises'
import { WingnoteError } from '../../../contract/errors.js'
import { type Meter, type Tokens, unmetered } from '../meter.js'
import type { Prompt } from '../model.js'
import type { HostedSettings } from '../model-settings.js'
import { type Call, callModel } from './call.js'
import { Fault } from './faults.js'
import type { Form } from './form.js'
import { type ProviderModel, providers } from './providers.js'
import { TokenEstimate } from './token-estimate.js'

export type FillIn = <Answer>(prompt: Prompt, form: Form<Answer>, signal: AbortSignal, meter?: Meter) => Promise<Answer>

interface Errand {
  answerTokens: number
  signal: AbortSignal
  meter: Meter
}

const pauseBeforeRetryMs = 250

/** Gives the function that has a provider's model fill in a form. */
export function connect(settings: HostedSettings): FillIn {
  const provider = providers[settings.provider]
  const isCompatible = settings.provider === 'compatible'
  let model: Promise<ProviderModel> | undefined
  let takesSchema = true
  const estimate = new TokenEstimate()

  async function load(): Promise<ProviderModel> {
    const baseURL = settings.url ?? provider.url
    if (!baseURL) throw new Fault('noAddress')
    if (!settings.key && !isCompatible) throw new Fault('noKey')
    return provider.load(settings.modelId, { baseURL, apiKey: settings.key ?? '' })
  }

  async function meteredCall(call: Call, { answerTokens, signal, meter }: Errand): Promise<string> {
    model ??= load()
    const loaded = await model
    const settle = await meter(estimate.of(call, answerTokens))
    let settled: Promise<void> | undefined
    const onTokens = (tokens: Tokens): void => {
      if (tokens.input > 0) estimate.learn(tokens)
      settled = settle(tokens)
    }
    return callModel(loaded, call, signal, onTokens).finally(() => settled)
  }

  /** Each remedy is tried at most once, so a request ends after four calls at worst. */
  async function ask(call: Call, errand: Errand, retried = false): Promise<string> {
    const { answerTokens, signal } = errand
    try {
      const text = await meteredCall(call, errand)
      if (!call.schema) takesSchema = false
      return text
    } catch (error) {
      const kind = error instanceof Fault && !signal.aborted ? error.kind : undefined
      if (isCompatible && kind === 'rejected' && call.schema) {
        return ask({ ...call, schema: undefined }, errand, retried)
      }
      // vLLM counts the output limit against the context, so the room for thinking may be all that overflowed.
      if (isCompatible && kind === 'overflow' && call.maxOutputTokens > answerTokens) {
        return ask({ ...call, maxOutputTokens: answerTokens }, errand, retried)
      }
      if (retried || (kind !== 'broken' && kind !== 'dropped')) throw error
      await pause(pauseBeforeRetryMs, undefined, { signal })
      return ask(call, errand, true)
    }
  }

  return async (prompt, form, signal, meter = unmetered) => {
    signal.throwIfAborted()
    const call = {
      system: `${prompt.instructions}\n\n${form.description}`,
      input: prompt.input,
      schema: takesSchema ? form.schema : undefined,
      maxOutputTokens: form.answerTokens + provider.thinkingTokens,
    }
    try {
      return form.read(await ask(call, { answerTokens: form.answerTokens, signal, meter }))
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof WingnoteError) throw error
      throw (error instanceof Fault ? error : new Fault('unreadable')).blame(provider.name)
    }
  }
}
