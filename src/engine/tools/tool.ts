import type { Notice } from '../../contract/notice.js'
import type { Option, Source, ToolAnswers } from '../../contract/tool-answers.js'
import type { ToolInputs, ToolName } from '../../contract/tool-requests.js'
import type { Task, Write, Written } from './task.js'

export interface ToolRun {
  write: Write
  /** The screen's warning, or once a task is written, any that the writer raised. */
  readonly notice?: Notice
  onOption?: (option: Option) => void
}

export type Tool<Name extends ToolName> = (input: ToolInputs[Name], run: ToolRun) => Promise<ToolAnswers[Name]>

const optionOf = (text: string, place: number, source?: Source): Option => ({ id: place + 1, text, source })

/** For a task whose texts the user picks from. Each is shown as it comes. */
export async function writeOptions<Reading>(
  task: Task<string, unknown, Reading>,
  { write, onOption }: ToolRun,
): Promise<Written<Reading> & { options: Option[] }> {
  const written = await write(task, (...text) => onOption?.(optionOf(...text)))
  return { ...written, options: written.texts.map((text, place) => optionOf(text, place, written.source)) }
}
