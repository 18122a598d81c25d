import type { Model, Prompt, Slot } from '../../src/engine/models/model.js'

interface Script {
  /** The texts to write, in order, or a text for each slot. Undefined stands for one that was cut off. */
  lines?: (string | undefined)[] | ((slot: Slot) => string | undefined)
  englishOnly?: boolean
  status?: Model['status']
}

/** A model that writes what a test tells it to, and records what it was asked. */
export function scriptedModel({ lines = [], englishOnly, status = () => ({ state: 'ready' }) }: Script) {
  const asked: { prompt: Prompt; slot: Slot }[] = []
  const model: Model = {
    englishOnly,
    status,
    async *write(prompt, slots) {
      for (const [index, slot] of slots.entries()) {
        const text = Array.isArray(lines) ? lines[asked.length] : lines(slot)
        asked.push({ prompt, slot })
        if (text !== undefined) yield { slot: index, text }
      }
    },
    close: async () => {},
  }
  return { model, asked }
}
