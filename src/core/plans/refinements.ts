import type { ToolInputs, ToolName } from '../../contract/tool-requests.js'
import type { Core } from '../core.js'
import { day } from '../durations.js'

export const freeRefinementsPerResult = 2
export const refinementWindowMs = day

const refinableTools: ToolName[] = ['reply', 'rewrite', 'starters']

/** What ties a request to its refinements, with no text stored. */
export interface Refinable {
  resultHash: string
  isRefinement: boolean
}

/** The paid result that a refinement would draw on. */
export interface PaidResult<Id> {
  id: Id
  freeLeft: number
}

export function refinableOf({ keyedHash }: Core, tool: ToolName, input: ToolInputs[ToolName]): Refinable | undefined {
  if (!refinableTools.includes(tool)) return undefined
  const request = JSON.stringify({ ...input, refine: undefined }, (_key, value) => value ?? undefined)
  return { resultHash: keyedHash('result', tool, request), isRefinement: 'refine' in input && Boolean(input.refine) }
}
