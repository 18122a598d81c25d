import type { Chat, ChatTurn } from './chat.js'
import { invisibleMarks, type Stamp } from './dates/stamp.js'
import { stampTimes } from './dates/stamp-times.js'
import { sidesFromLabels } from './sides.js'

export interface StampedMessage {
  author: string | null
  stamp: Stamp | null
  text: string
}

/** Joiners stay: emoji and Persian need them. */
export const visibleText = (text: string): string => text.replace(invisibleMarks, '').trim()

/** Messages found in text become turns. Those left with no words go, once their dates have had their say. */
export function stampedChat(messages: StampedMessage[]): Chat {
  const { times, guessedOrder } = stampTimes(messages.map(({ stamp }) => stamp))
  const turns = messages.map(
    ({ author, text }, index): ChatTurn => ({ author, from: null, text: visibleText(text), at: times[index] ?? null }),
  )
  return {
    title: null,
    turns: sidesFromLabels(turns.filter(({ text }) => text)),
    ...(guessedOrder && { guessedOrder }),
  }
}
