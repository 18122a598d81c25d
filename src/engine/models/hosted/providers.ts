import type { LanguageModel } from 'ai'
import type { HostedProvider } from '../model-settings.js'

export type ProviderModel = Extract<LanguageModel, { specificationVersion: 'v3' }>

export interface Provider {
  /** How an error message names it. */
  name: string
  url?: string
  concurrency: number
  promptCharacters: number
  /** Thinking counts against the output limit, so a tight limit can leave no answer at all. */
  thinkingTokens: number
  /** Address and key are always passed, as the SDKs would otherwise look for them in the environment. */
  load(modelId: string, access: { baseURL: string; apiKey: string }): Promise<ProviderModel>
}

const largeService = { concurrency: 16, promptCharacters: 200_000, thinkingTokens: 8192 }

export const providers: Record<HostedProvider, Provider> = {
  openai: {
    ...largeService,
    name: 'OpenAI',
    url: 'https://api.openai.com/v1',
    load: async (modelId, access) => (await import('@ai-sdk/openai')).createOpenAI(access)(modelId),
  },
  anthropic: {
    ...largeService,
    name: 'Anthropic',
    url: 'https://api.anthropic.com/v1',
    load: async (modelId, access) => (await import('@ai-sdk/anthropic')).createAnthropic(access)(modelId),
  },
  google: {
    ...largeService,
    name: 'Google',
    url: 'https://generativelanguage.googleapis.com/v1beta',
    load: async (modelId, access) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(access)(modelId),
  },
  compatible: {
    name: 'The model server',
    concurrency: 4,
    promptCharacters: 40_000,
    thinkingTokens: 4096,
    async load(modelId, access) {
      const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible')
      return createOpenAICompatible({ ...access, name: 'compatible', supportsStructuredOutputs: true })(modelId)
    },
  },
}
