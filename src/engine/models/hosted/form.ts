import type { JSONSchema7 } from 'ai'
import { Fault } from './faults.js'

/** What the model is asked to fill in, and how to read what it sends back. */
export interface Form<Answer> {
  /** Says in words what the schema says, as some servers never show the model a schema. */
  description: string
  schema: JSONSchema7
  answerTokens: number
  /** Throws a Fault where the text holds no answer. */
  read(text: string): Answer
}

export const outcomeField =
  '"outcome": "answered", or "refused" only if you will not do this task at all. Never put a refusal in another field.'

/** Flat, all required and without bounds: the subset of JSON Schema that every provider accepts. */
export function flatSchema(fields: Record<string, JSONSchema7>): JSONSchema7 {
  const properties = { ...fields, outcome: { type: 'string', enum: ['answered', 'refused'] } satisfies JSONSchema7 }
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false }
}

// Narrow on purpose: "Sorry, I can't make Friday" is a message that a user may want.
const refusalInWords =
  /\bas an ai\b|\bI(?: can[’']?t| cannot| won[’']t|(?:[’']m| am) (?:unable|not able) to) (?:(?:help|assist)(?: you)? with (?:that|this)(?: request|\.|$)|assist\b|comply\b|fulfil|generate\b)/i

export function rejectRefusal(text: string, json: unknown): void {
  const refused =
    json === undefined
      ? refusalInWords.test(text.split('\n', 1)[0] ?? '')
      : isRecord(json) && (/^(?:refused|declined)$/i.test(String(json.outcome)) || json.refused === true)
  if (refused) throw new Fault('refused')
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
