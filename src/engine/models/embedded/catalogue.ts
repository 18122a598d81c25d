/** Where a model's weights come from: a ready GGUF file, or else the publisher's safetensors. */
export interface WeightsSource {
  ready?: { repo: string; path: string }
  publisher?: { repo: string; architecture: 'llama' | 'smollm3'; preTokenizer: string }
}

export interface KnownModel extends WeightsSource {
  about: string
  /** The size of its download. */
  bytes: number
  /** The memory that holds it: the GPU's, or the machine's for a model that is quick enough on a CPU. */
  needs: { gpuBytes: number } | { memoryBytes: number }
  /** Follows a page of rules and fills in a form, so it needs none of a small model's aids. */
  isCapable?: boolean
  /** Replaces the file's own template, so that a ready file and a converted one read the same prompt. */
  chatTemplate?: string
  /** Halves the attention cache, for a model whose cache would outweigh its weights. */
  smallCache?: boolean
  englishOnly?: boolean
}

const chatMl = (answerOpening: string, systemClosing = ''): string =>
  `{% for m in messages %}{{ '<|im_start|>' + m.role + '\n' }}` +
  `{{ m.content }}` +
  `{% if m.role == 'system' %}{{ '${systemClosing}' }}{% endif %}{{ '<|im_end|>\n' }}{% endfor %}` +
  `{{ '<|im_start|>assistant\n${answerOpening}' }}`

export const knownModels: Record<string, KnownModel> & Record<'large' | 'standard' | 'compact', KnownModel> = {
  large: {
    about: 'Gemma 4 12B. It needs a GPU with 12 GB, or Apple Silicon with 16 GB',
    bytes: 6_975_879_296,
    // The weights, 2.1 GB of attention cache, and room for llama.cpp's buffers and the screen.
    needs: { gpuBytes: 11e9 },
    isCapable: true,
    ready: { repo: 'google/gemma-4-12B-it-qat-q4_0-gguf', path: 'gemma-4-12b-it-qat-q4_0.gguf' },
  },
  standard: {
    about: 'The playbook, with SmolLM3 3B to word your own notes. Runs on any CPU',
    bytes: 1.9e9,
    needs: { memoryBytes: 3.5e9 },
    ready: { repo: 'ggml-org/SmolLM3-3B-GGUF', path: 'SmolLM3-Q4_K_M.gguf' },
    publisher: { repo: 'HuggingFaceTB/SmolLM3-3B', architecture: 'smollm3', preTokenizer: 'llama-bpe' },
    // Without both of these it reasons at length before it answers.
    chatTemplate: chatMl('<think>\n\n</think>\n', '\n/no_think'),
  },
  compact: {
    about: 'The playbook, with SmolLM2 1.7B. Quicker and weaker, and it words only English',
    bytes: 1.1e9,
    needs: { memoryBytes: 2.8e9 },
    ready: { repo: 'HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF', path: 'smollm2-1.7b-instruct-q4_k_m.gguf' },
    publisher: { repo: 'HuggingFaceTB/SmolLM2-1.7B-Instruct', architecture: 'llama', preTokenizer: 'smollm' },
    chatTemplate: chatMl(''),
    smallCache: true,
    englishOnly: true,
  },
}
