import { useMemo } from 'react'
import { readDraft, useDraft, writeDraft } from './drafts.js'

// Texts of the user's from chats with nothing to answer. Every tool sends them, for their style alone.
const draftName = 'voice'

const parse = (saved: string): string[] => JSON.parse(saved || '[]')

export const readVoice = (): string[] => parse(readDraft(draftName))

export const writeVoice = (samples: string[]): void =>
  writeDraft(draftName, samples.length > 0 ? JSON.stringify(samples) : '')

/** Undefined while there are none. */
export function useVoice(): string[] | undefined {
  const [saved] = useDraft(draftName)
  return useMemo(() => (saved ? parse(saved) : undefined), [saved])
}
