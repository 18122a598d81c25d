import type { ChatTurn } from '../src/chats/chat.js'

export type Said = Pick<ChatTurn, 'from' | 'text'>

export interface WordCounts {
  written: number
  read: number
  /** Read, and given to the right speaker. */
  right: number
}

/** Case, punctuation and emoji do not count. */
const wordsOf = (turns: Said[]): string[] =>
  turns.flatMap(({ from, text }) =>
    Array.from(
      text
        .toLowerCase()
        .replace(/['’]/g, '')
        .matchAll(/[\p{L}\p{N}]+/gu),
      ([word]) => `${from} ${word}`,
    ),
  )

export function countWords(truth: Said[], reading: Said[]): WordCounts {
  const [written, read] = [wordsOf(truth), wordsOf(reading)]
  const unmatched = [...read]
  for (const word of written) if (unmatched.includes(word)) unmatched.splice(unmatched.indexOf(word), 1)
  return { written: written.length, read: read.length, right: read.length - unmatched.length }
}
