import { limits } from '../contract/limits.js'
import type { Turn } from '../contract/tool-requests.js'
import type { ChatTurn } from './chat.js'

/** A chat, as the reply and decoder calls take it. */
export interface Exchange {
  /** The match's last run of bubbles. */
  message: string
  history: Turn[]
  unanswered: Omit<Turn, 'from'>[]
}

const mostBubblesInAMessage = 4

/** Undefined where the match has written nothing, so there is nothing to answer. */
export function exchangeOf(chat: readonly ChatTurn[]): Exchange | undefined {
  const turns = chat.flatMap(({ from, text, suggested }): Turn[] => (from ? [{ from, text, suggested }] : []))
  const end = turns.findLastIndex(({ from }) => from === 'them') + 1
  if (end === 0) return undefined
  let start = end - 1
  while (turns[start - 1]?.from === 'them' && end - start < mostBubblesInAMessage) start--
  return {
    message: turns
      .slice(start, end)
      .map(({ text }) => text)
      .join('\n'),
    history: turns.slice(0, start).slice(-limits.historyTurns),
    unanswered: turns
      .slice(end)
      .slice(-limits.unansweredTexts)
      .map(({ text, suggested }) => ({ text, suggested })),
  }
}
