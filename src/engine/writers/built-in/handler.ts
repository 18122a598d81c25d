import type { Model } from '../../models/model.js'
import type { ReadingOf, Written } from '../../tools/task.js'
import type { Offered } from './lines/offered.js'

export interface Phrasing {
  model: Model
  signal: AbortSignal
  onText?: (text: string, place: number) => void
}

/** What the reader and the playbook make of a task. The model is never asked what to say, only to put it in words. */
export interface Decision<Reading> extends Omit<Written<Reading>, 'texts'> {
  /** The answer without the model. Undefined where there is none. */
  texts?: string[]
  /** Has the model write the texts, in place of those above. */
  phrase?(phrasing: Phrasing): Promise<string[]>
}

export type Handler<Of> = (task: Of, offered: Offered) => Promise<Decision<ReadingOf<Of>>>
