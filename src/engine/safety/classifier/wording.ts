import type { Passage } from '../reading/passage.js'

/** Words that the encoder already knows, for the marks that a passage uses. */
const marks = new Map([
  ['AMOUNT', ['$', '200']],
  ['LINK', ['http', 'link']],
  ['PHONE', ['phone', '#']],
  ['PAIDLINE', ['premium', '#']],
  ['haha', ['ha', 'ha']],
])

/** What the classifier reads for one token of a passage. Training reads its examples through this too. */
export function wordsAt({ words, tokens }: Passage, index: number): string[] {
  const text = words.slice(tokens[index]?.at, (tokens[index + 1]?.at ?? words.length) - 1)
  // A last full stop is only a habit of typing, and must not sway the result.
  if (text === '.' && index === tokens.length - 1) return []
  return marks.get(text) ?? (text.includes(' ') ? text.split(' ') : [text])
}
