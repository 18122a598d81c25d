import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { WeightsSource } from '../catalogue.js'
import type { GgufValue } from './gguf.js'

export type Publisher = NonNullable<WeightsSource['publisher']>

export interface PublisherConfig {
  hidden_size: number
  intermediate_size: number
  max_position_embeddings: number
  num_attention_heads: number
  num_hidden_layers: number
  num_key_value_heads: number
  rms_norm_eps: number
  rope_theta: number
  vocab_size: number
  bos_token_id: number
  eos_token_id: number
}

interface Tokenizer {
  model: { vocab: Record<string, number>; merges: (string | string[])[] }
  added_tokens: { id: number; content: string; special: boolean }[]
}

export const metadataFiles = ['config.json', 'tokenizer.json', 'tokenizer_config.json']

const tokenTypes = { normal: 1, control: 3, added: 4 }

/** Describes the publisher's model and tokenizer in llama.cpp's terms. */
export async function readPublisherMetadata(
  folder: string,
  { repo, architecture, preTokenizer }: Publisher,
): Promise<{ config: PublisherConfig; metadata: Record<string, GgufValue> }> {
  const [config, tokenizer, { chat_template }] = (await Promise.all(
    metadataFiles.map(async (file) => JSON.parse(await readFile(join(folder, file), 'utf8'))),
  )) as [PublisherConfig, Tokenizer, { chat_template?: string }]

  const tokens: string[] = []
  const types = new Array<number>(config.vocab_size).fill(tokenTypes.normal)
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) tokens[id] = token
  for (const { id, content, special } of tokenizer.added_tokens) {
    tokens[id] = content
    types[id] = special ? tokenTypes.control : tokenTypes.added
  }

  const metadata: Record<string, GgufValue> = {
    'general.architecture': { string: architecture },
    'general.name': { string: repo },
    [`${architecture}.block_count`]: { uint32: config.num_hidden_layers },
    [`${architecture}.context_length`]: { uint32: config.max_position_embeddings },
    [`${architecture}.embedding_length`]: { uint32: config.hidden_size },
    [`${architecture}.feed_forward_length`]: { uint32: config.intermediate_size },
    [`${architecture}.attention.head_count`]: { uint32: config.num_attention_heads },
    [`${architecture}.attention.head_count_kv`]: { uint32: config.num_key_value_heads },
    [`${architecture}.attention.layer_norm_rms_epsilon`]: { float32: config.rms_norm_eps },
    [`${architecture}.rope.freq_base`]: { float32: config.rope_theta },
    [`${architecture}.rope.dimension_count`]: { uint32: config.hidden_size / config.num_attention_heads },
    [`${architecture}.vocab_size`]: { uint32: config.vocab_size },
    'tokenizer.ggml.model': { string: 'gpt2' },
    'tokenizer.ggml.pre': { string: preTokenizer },
    'tokenizer.ggml.tokens': { strings: tokens },
    'tokenizer.ggml.token_type': { int32s: types },
    'tokenizer.ggml.merges': { strings: tokenizer.model.merges.map((pair) => [pair].flat().join(' ')) },
    'tokenizer.ggml.bos_token_id': { uint32: config.bos_token_id },
    'tokenizer.ggml.eos_token_id': { uint32: config.eos_token_id },
    'tokenizer.ggml.add_bos_token': { bool: false },
    ...(chat_template && { 'tokenizer.chat_template': { string: chat_template } }),
  }
  return { config, metadata }
}
