import type { ModelStatus } from '../../contract/model-status.js'
import type { Meter } from '../models/meter.js'
import type { Danger } from '../safety/raised-danger.js'
import type { OnText, Task, Written } from '../tools/task.js'

export interface Writing {
  signal: AbortSignal
  /** Who is asking, so that they are not offered a line twice. */
  owner?: string
  /** Hears of every call to a hosted model. */
  meter?: Meter
  /** Hears of each text once it is whole and has passed the guards. */
  onText?: OnText
  /** Hears of a danger that the writer found, before any text. It throws where nothing may be written. */
  onDanger?: (danger: Danger, quote: string) => void
}

/** Carries out the tools' tasks on one model. */
export interface Writer {
  /** How many tasks it takes at once. */
  readonly concurrency: number
  /** The embedded model that it runs, or is loading. */
  readonly runs?: string
  status(): ModelStatus
  /** Rejects with a WingnoteError, or with the signal's reason once it aborts. */
  write<Reading>(task: Task<string, unknown, Reading>, writing: Writing): Promise<Written<Reading>>
  /** Answers without the model, whatever state that is in. Undefined where the task is the model's. */
  writeAtOnce?<Reading>(task: Task<string, unknown, Reading>, writing: Writing): Promise<Written<Reading> | undefined>
  close(): Promise<void>
}
