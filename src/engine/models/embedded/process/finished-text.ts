import type { LlamaModel, Token } from 'node-llama-cpp'
import type { Slot } from '../../model.js'

/** Up to the closing quote or the end of the line, passing over any pair of quotes inside. */
const untilClosed = /^(?:[^"\n]|(?<=\s)"[^"\n]*")*?(?=(?<!\s)"|\n)/
/** A full stop after a short word may only end an abbreviation. */
const sentenceEnd = /(\p{L}{4}\.|[?!])$/u
const openQuote = /\s['"](?!.*['"](?!\p{L}))/u

/** The slot's text once it is whole: its quote has closed, its turn has ended, or it has said enough. */
export function finishedText(model: LlamaModel, slot: Slot, written: Token[]): string | undefined {
  const text = (slot.opening ?? '') + spell(model, written)
  const closed = untilClosed.exec(text)?.[0]
  if (closed !== undefined) return closed.trim()
  if (written.length > 0 && model.isEogToken(written.at(-1))) return text.replace(/”\s*$/, '').trim()
  const saidEnough = slot.enough !== undefined && text.length >= slot.enough
  return saidEnough && sentenceEnd.test(text) && !openQuote.test(text) ? text.trim() : undefined
}

/** Token by token, because llama.cpp closes up the spaces around quotes in anything longer. */
export function spell(model: LlamaModel, tokens: Token[]): string {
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
