import type { ErrorBody } from './errors.js'
import type { Notice } from './notice.js'
import type { Option } from './tool-answers.js'

/** What a tool reports on the way to its answer. Position 0 is being written; 1 is next in line. */
export type ProgressEvent =
  | { event: 'status'; data: { position: number } }
  | { event: 'notice'; data: Notice }
  | { event: 'option'; data: Option }

export type StreamEvent<Answer> =
  ProgressEvent | { event: 'done'; data: Answer } | { event: 'error'; data: ErrorBody & { status: number } }
