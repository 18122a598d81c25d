import { generateText, type JSONSchema7, type LanguageModelMiddleware, Output, wrapLanguageModel } from 'ai'
import { bareAnswer } from './answer-text.js'
import { diagnose } from './diagnose.js'
import { Fault } from './faults.js'
import type { ProviderModel } from './providers.js'

export interface Call {
  system: string
  input: string
  schema?: JSONSchema7
  maxOutputTokens: number
}

// The SDK prints warnings to the console, and its own switch for that is a global.
const withoutWarnings: LanguageModelMiddleware = {
  specificationVersion: 'v3',
  wrapGenerate: async ({ doGenerate }) => ({ ...(await doGenerate()), warnings: [] }),
}

/** Makes one request and gives the text of a finished answer. Every failure is a Fault. */
export async function callModel(model: ProviderModel, call: Call, signal: AbortSignal): Promise<string> {
  const { text, reasoningText, finishReason } = await generateText({
    model: wrapLanguageModel({ model, middleware: withoutWarnings }),
    system: call.system,
    prompt: call.input,
    // Sends the schema but keeps the raw text, as `Output.object` throws on any answer that strays from it.
    output: call.schema && { ...Output.text(), responseFormat: Promise.resolve({ type: 'json', schema: call.schema }) },
    maxOutputTokens: call.maxOutputTokens,
    // The SDK would wait up to two minutes on a rate limit, and retry a spent quota.
    maxRetries: 0,
    providerOptions: { openai: { store: false } },
    abortSignal: signal,
  }).catch((error: unknown) => {
    throw diagnose(error)
  })

  if (finishReason === 'content-filter') throw new Fault('refused')
  const answer = bareAnswer(text)
  if (answer === '') throw new Fault(reasoningText || /think|reasoning/i.test(text) ? 'onlyReasoning' : 'empty')
  if (finishReason !== 'stop') throw new Fault('cutOff')
  return answer
}
