import { z } from 'zod'
import { email, token } from './account-requests.js'
import { anyText, notAnObject } from './field-rules.js'
import { limits } from './limits.js'
import { visibleCharacter } from './visible-text.js'

/** Required text, less the NUL and the halves of characters that a database cannot hold. */
function storable(characters: number, tidy: (text: string) => string): z.ZodString {
  return anyText
    .overwrite((text) => tidy(text.replaceAll('\0', '').replace(/\p{Cs}/gu, '\uFFFD')))
    .trim()
    .max(characters, `is over the limit of ${characters.toLocaleString('en-GB')} characters`)
    .regex(visibleCharacter, 'is required')
}

const line = storable(limits.lineCharacters, (text) => text.replace(/[\s\p{Cc}]+/gu, ' '))
const lines = storable(limits.fieldCharacters, (text) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, ''))

export const joinRequest = z.object({ email }, notAnObject)
export const tokenRequest = z.object({ token }, notAnObject)
export const contactRequest = z.object({ name: line, email, subject: line, message: lines }, notAnObject)

export const contactFieldNames = { name: 'Name', email: 'Email', subject: 'Subject', message: 'Message' }

export type ContactRequest = z.infer<typeof contactRequest>
