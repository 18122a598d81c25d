import { z } from 'zod'
import { visibleCharacter } from './visible-text.js'

export const anyText = z.string({ error: (issue) => (issue.input === undefined ? 'is required' : 'must be text') })

export const notAnObject = 'must be a JSON object'

/** Less the NUL and the halves of characters that some pastes carry unseen, and a database cannot hold. */
export const storable = (text: string): string => text.replaceAll('\0', '').replace(/\p{Cs}/gu, '\uFFFD')

/** Not `.regex`: OpenAPI's patterns take no flags, and the generator would leave "/u" in this one. */
export const visible = (text: z.ZodString, message = 'must not be empty'): z.ZodString =>
  text.refine((value) => visibleCharacter.test(value), message).meta({ pattern: '\\S' })
