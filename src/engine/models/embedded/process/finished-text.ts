import type { LlamaModel, Token } from 'node-llama-cpp'

/** Up to the closing quote or the end of the line, passing over any pair of quotes inside. */
const untilClosed = /^(?:[^"\n]|(?<=\s)"[^"\n]*")*?(?=(?<!\s)"|\n)/

/** The text once it is whole: its quote has closed, or its turn has ended. */
export function finishedText(model: LlamaModel, written: Token[]): string | undefined {
  const text = spell(model, written)
  const closed = untilClosed.exec(text)?.[0]
  if (closed !== undefined) return closed.trim()
  return written.length > 0 && model.isEogToken(written.at(-1)) ? text.replace(/”\s*$/, '').trim() : undefined
}

/** Token by token, because llama.cpp closes up the spaces around quotes in anything longer. */
function spell(model: LlamaModel, tokens: Token[]): string {
  const neutral = model.tokenize('a')
  let text = ''
  let pending: Token[] = []
  for (const token of tokens) {
    pending.push(token)
    const piece = model.detokenize(pending, false, neutral)
    // A character may be spread over several tokens.
    if (piece.endsWith('\ufffd')) continue
    text += piece
    pending = []
  }
  return text
}
