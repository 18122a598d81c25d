import type { Model, Prompt, Question, Slot } from '../../src/engine/models/model.js'

interface Script {
  /** The texts to write, in order, or a text for each slot. Undefined stands for one that was cut off. */
  lines?: (string | undefined)[] | ((slot: Slot) => string | undefined)
  choose?: (question: Question) => string | Record<string, number> | undefined
  maxInput?: number
  kind?: Model['kind']
  englishOnly?: boolean
  rate?: (text: string) => number
}

/** A model that writes what a test tells it to, and records what it was asked. */
export function scriptedModel({
  lines = [],
  choose,
  kind = 'small',
  englishOnly,
  rate,
  maxInput = Number.POSITIVE_INFINITY,
}: Script) {
  const asked: { prompt: Prompt; slot: Slot }[] = []
  const model: Model = {
    kind,
    englishOnly,
    concurrency: 1,
    width: 4,
    status: () => ({ state: 'ready' }),
    fits: async (prompt) => prompt.input.length <= maxInput,
    async *write(prompt, slots) {
      for (const [index, slot] of slots.entries()) {
        const text = Array.isArray(lines) ? lines[asked.length] : lines(slot)
        asked.push({ prompt, slot })
        if (text !== undefined) yield { slot: index, text, rating: slot.rated ? rate?.(text) : undefined }
      }
    },
    choose: async (_, questions) =>
      questions.map((question) => {
        const picked = choose?.(question) ?? question.choices[0]
        if (typeof picked === 'object') return question.choices.map((choice) => picked[choice] ?? 0)
        return question.choices.map((choice) => (choice === picked ? 0.9 : 0.1 / (question.choices.length - 1)))
      }),
    close: async () => {},
  }
  return { model, asked }
}
