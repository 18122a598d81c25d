import type { Letter } from '../../db/schema.js'

/** A letter with its links and its sender filled in. */
export interface ReadyLetter extends Omit<Letter, 'button'> {
  button?: { label: string; url: string }
  unsubscribeUrl?: string
  sender: string
}
