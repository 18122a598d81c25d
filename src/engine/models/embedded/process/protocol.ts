import type { ErrorCode } from '../../../../contract/errors.js'
import type { ModelStatus } from '../../../../contract/model-status.js'
import type { FormCall } from '../../capable-model.js'
import type { Line, Prompt, Slot } from '../../model.js'
import type { EmbeddedSettings } from '../../model-settings.js'

export type Call = { type: 'write'; prompt: Prompt; slots: readonly Slot[] } | { type: 'fill'; form: FormCall }

export interface Load {
  settings: EmbeddedSettings
  scratchDir: string
  prepare: readonly Prompt[]
  waitsForHub: boolean
}

export type ToProcess = ({ type: 'load' } & Load) | (Call & { id: number }) | { type: 'cancel'; id: number }

/** Every call ends with exactly one `done` or `failed`, cancelled or not. */
export type Answer =
  | { type: 'line'; id: number; line: Line }
  | { type: 'text'; id: number; added: string }
  | { type: 'done'; id: number }
  | { type: 'failed'; id: number; code: ErrorCode; message: string }

export interface Report {
  status: ModelStatus
  /** Comes with `ready` from a capable model, which takes `fill` and no other call. */
  promptBytes?: number
}

export type FromProcess = Answer | ({ type: 'status' } & Report)
