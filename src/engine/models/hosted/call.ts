import {
  APICallError,
  generateText,
  type JSONSchema7,
  type LanguageModelMiddleware,
  type LanguageModelUsage,
  Output,
  wrapLanguageModel,
} from 'ai'
import type { Tokens } from '../meter.js'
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

const noTokens: Tokens = { input: 0, output: 0 }

/**
 * Makes one request and gives the text of a finished answer. Every failure is a Fault.
 * `onTokens` hears what the call took wherever that is known, even if its answer is of no use.
 */
export async function callModel(
  model: ProviderModel,
  call: Call,
  signal: AbortSignal,
  onTokens: (tokens: Tokens) => void = () => {},
): Promise<string> {
  const { text, reasoningText, finishReason, usage } = await generateText({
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
    const fault = diagnose(error)
    if (!signal.aborted && wasTurnedAway(error, fault)) onTokens(noTokens)
    throw fault
  })

  const tokens = reportedTokens(usage)
  if (tokens) onTokens(tokens)
  if (finishReason === 'content-filter') throw new Fault('refused')
  const answer = bareAnswer(text)
  if (answer === '') throw new Fault(reasoningText || /think|reasoning/i.test(text) ? 'onlyReasoning' : 'empty')
  if (finishReason !== 'stop') throw new Fault('cutOff')
  return answer
}

/** After any other failure, the model may have run. */
function wasTurnedAway(error: unknown, { kind }: Fault): boolean {
  const status = APICallError.isInstance(error) ? (error.statusCode ?? 0) : 0
  return kind === 'unreachable' || (status >= 400 && kind !== 'broken')
}

/** No prompt is empty, so a count of none means that the server does not count. */
function reportedTokens({ inputTokens = 0, outputTokens = 0 }: LanguageModelUsage): Tokens | undefined {
  const areCounts = [inputTokens, outputTokens].every((count) => Number.isSafeInteger(count) && count >= 0)
  return areCounts && inputTokens > 0 ? { input: inputTokens, output: outputTokens } : undefined
}
