import type { LlamaContext, LlamaContextSequence } from 'node-llama-cpp'

// The library's public way is a context for each adapter, and a second one would double the memory for sequences.
interface Adaptable {
  _setLoras(adapters: { filePath: string }[]): Promise<void>
}

/** Puts an adapter on the context, or takes it off. What the sequences have read does not hold for other weights. */
export async function setAdapter(
  context: LlamaContext,
  sequences: LlamaContextSequence[],
  filePath: string | undefined,
): Promise<void> {
  for (const sequence of sequences) await sequence.clearHistory()
  await (context as unknown as Adaptable)._setLoras(filePath ? [{ filePath }] : [])
}
