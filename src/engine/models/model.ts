import type { ModelStatus } from '../../contract/model-status.js'

/** One short text that the model is asked for. */
export interface Slot {
  /** What the text is, in a word or two: "Warm". Never holds the user's text. */
  label: string
  maxTokens: number
  /** Asks for the likeliest words, in place of varied ones. */
  factual?: boolean
}

export interface Example {
  input: string
  answers: { label: string; text: string }[]
}

export interface Prompt {
  /** Fixed text, free of the user's words, so that a model may cache it with the examples. */
  instructions: string
  examples: readonly Example[]
  input: string
  /** Words, with any leading space, that the model should not write. */
  avoid?: readonly string[]
}

export interface Line {
  /** Index of the slot that this text fills. */
  slot: number
  text: string
}

/**
 * All that the built-in writer asks of a small language model. Every failure is a WingnoteError (`model_loading`,
 * `model_failed` or `too_large`), except that an aborted call rejects with the signal's reason.
 */
export interface Model {
  /** Set where the model is known to write no other language. */
  readonly englishOnly?: boolean
  status(): ModelStatus
  /** Yields each text once it is whole; one that was cut off is left out. Stop iterating to stop the model. */
  write(prompt: Prompt, slots: readonly Slot[], signal: AbortSignal): AsyncIterable<Line>
  close(): Promise<void>
}
