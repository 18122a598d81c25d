import type { ToolAnswers } from '../../contract/tool-answers.js'
import type { ToolInputs, ToolName, Turn } from '../../contract/tool-requests.js'
import type { Run } from '../engine.js'
import type { Model } from '../models/model.js'

export interface Tool<Name extends ToolName> {
  /** The text that the request is about, and whose it is, for the safety screen. */
  texts(input: ToolInputs[Name]): Turn[]
  run(model: Model, input: ToolInputs[Name], run: Run): Promise<ToolAnswers[Name]>
}
