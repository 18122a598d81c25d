import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { GgmlType, type LlamaContextSequence, type LlamaModel, TokenBias } from 'node-llama-cpp'
import { WingnoteError } from '../../../../contract/errors.js'
import type { Line, Prompt, Slot } from '../../model.js'
import { chatFormat, chatTemplateOf, type PromptTokens } from './chat-format.js'
import { openContext } from './load-weights.js'
import { writeInLockStep } from './lock-step.js'
import { PromptReader } from './prompt-reader.js'

export interface RuntimeOptions {
  file: string
  cacheDir: string
  scratchDir: string
  chatTemplate?: string
}

const answerRoom = 200

/** A small GGUF model in this process. It serves one call at a time. */
export class Runtime {
  static async open(model: LlamaModel, options: RuntimeOptions): Promise<Runtime> {
    const format = chatFormat(model, options.chatTemplate ?? chatTemplateOf(model))
    const context = await openContext(model)
    const sequences = Array.from({ length: context.totalSequences }, () => context.getSequence())
    // A saved prefix is only valid for the weights and the build that read it.
    const weights = [options.file, statSync(options.file).mtimeMs]
    const build = [
      GgmlType[context.kvCacheKeyType],
      sequences.length,
      context.flashAttention,
      model.llama.llamaCppRelease,
    ]
    const identity = createHash('sha256')
      .update(JSON.stringify([weights, build]))
      .digest('hex')
      .slice(0, 16)
    return new Runtime(
      model,
      sequences,
      format,
      new PromptReader(join(options.cacheDir, 'prefixes', identity), options.scratchDir),
    )
  }

  private readonly main: LlamaContextSequence

  private constructor(
    private readonly model: LlamaModel,
    private readonly sequences: LlamaContextSequence[],
    private readonly format: (prompt: Prompt) => PromptTokens,
    private readonly reader: PromptReader,
  ) {
    this.main = sequences[0] as LlamaContextSequence
  }

  /** Reads a prompt's fixed text ahead of its first use. */
  async prepare(prompt: Prompt): Promise<void> {
    await this.reader.read(this.main, { fixed: this.format(prompt).fixed, rest: [] })
  }

  async *write(prompt: Prompt, slots: readonly Slot[], signal: AbortSignal): AsyncGenerator<Line> {
    const tokens = this.format(prompt)
    if (tokens.fixed.length + tokens.rest.length + answerRoom > this.main.contextSize) {
      throw new WingnoteError('too_large', 'That is more text than the model can read. Try a shorter part.')
    }
    await this.reader.read(this.main, tokens, signal)
    const lanes = this.sequences.slice(0, slots.length === 3 ? 4 : slots.length)
    await this.reader.fork(this.main, lanes.slice(1))
    const room = this.main.contextSize - this.main.nextTokenIndex - 32
    const capped = slots.map((slot) => ({ ...slot, maxTokens: Math.min(slot.maxTokens, room) }))
    yield* writeInLockStep(lanes, capped, this.biasAgainst(prompt.avoid ?? []), signal)
  }

  /** Only a word that is one whole token can be barred: the first half of one also begins other words. */
  private biasAgainst(words: readonly string[]): TokenBias {
    const bias = new TokenBias(this.model.tokenizer)
    for (const word of words) {
      const [token, ...more] = this.model.tokenize(word, false, 'trimLeadingSpace')
      if (token !== undefined && more.length === 0) bias.set(token, 'never')
    }
    return bias
  }
}
