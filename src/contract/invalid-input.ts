import type { z } from 'zod'
import { WingnoteError } from './errors.js'

/** Turns a schema's first complaint into an error that names the field and the cause. */
export function invalidInput(error: z.ZodError, fieldNames: Record<string, string> = {}): WingnoteError {
  const [issue] = error.issues
  const path = issue?.path.join('.') ?? ''
  const field = fieldNames[path] ?? (path || 'The request')
  return new WingnoteError(issue?.code === 'too_big' ? 'too_large' : 'invalid_input', `${field} ${issue?.message}.`)
}
