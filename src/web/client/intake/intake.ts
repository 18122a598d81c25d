import { useSyncExternalStore } from 'react'
import { limits } from '../../../contract/limits.js'
import type { Conversation } from '../conversation.js'

/** What someone brought to a box. */
export interface Offer {
  files?: readonly File[]
  text?: string
}

/** More than this would freeze the page while a text area laid it out, so it never gets into one. */
export const longestInField = 5 * limits.fieldCharacters

export interface Progress {
  stage: 'loading' | 'reading' | 'opening'
  /** Absent where the reader cannot tell. */
  fraction?: number
}

/** What the box says of a change. */
export interface Account {
  what: string
  undoLabel?: string
  /** Typed or pasted text that the change took out of the field. */
  text?: string
  /** A share that was taken for a new chat, and may belong to the one before. */
  unjoined?: Conversation
}

export type Question =
  | { ask: 'which-chat'; chats: Conversation[] }
  | { ask: 'who-is-who'; chat: Conversation }
  | { ask: 'same-person'; chat: Conversation }

/** What a box is in the middle of. Unlike its bubbles, this lasts only as long as the box is on the screen. */
export interface Intake {
  /** Came from outside the page, and waits for the box. */
  offered?: Offer
  progress?: Progress
  error?: string
  /** `pasted` is the text that became the chat, to give back if the question is waved away. */
  question?: Question & { pasted?: string }
  /** The last change, and what to put back. It holds only while the turns are still `after`. */
  change?: Account & { undoLabel: string; before: Conversation; after: string; voice: string[] }
  /** Reads take turns, and are all stopped together. */
  reads?: { stop: AbortController; last: Promise<void> }
  /** The chat that the rest is about. */
  chatId?: string
}

const nothing: Intake = {}
const intakes = new Map<string, Intake>()
const listeners = new Set<() => void>()

export const intakeOf = (name: string): Intake => intakes.get(name) ?? nothing

export function updateIntake(name: string, changes: Intake): void {
  intakes.set(name, { ...intakeOf(name), ...changes })
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useIntake(name: string): Intake {
  return useSyncExternalStore(
    subscribe,
    () => intakeOf(name),
    () => nothing,
  )
}

export function stopReading(name: string): void {
  intakeOf(name).reads?.stop.abort()
  updateIntake(name, { reads: undefined, progress: undefined })
}

/** Drops whatever was under way, so that none of it can reach the chat that is in the box now. */
export function resetIntake(name: string, chatId?: string): void {
  stopReading(name)
  updateIntake(name, { chatId, error: undefined, question: undefined, change: undefined })
}

/** Also drops what waits for a box, so that the next user of this tab is not handed it. */
export function forgetIntakes(): void {
  for (const name of intakes.keys()) {
    resetIntake(name)
    updateIntake(name, { offered: undefined })
  }
}

/** The box of that name takes this up as if it had been dropped there, now or once it is on the screen. */
export const offerToBox = (name: string, offer: Offer): void => updateIntake(name, { offered: offer })
