import { z } from 'zod'
import { email, token } from './account-requests.js'
import { anyText, notAnObject, storable, visible } from './field-rules.js'
import { limits } from './limits.js'

function requiredText(characters: number, tidy: (text: string) => string): z.ZodString {
  const text = anyText
    .overwrite((text) => tidy(storable(text)))
    .trim()
    .max(characters, `is over the limit of ${characters.toLocaleString('en-GB')} characters`)

  return visible(text, 'is required')
}

const line = requiredText(limits.lineCharacters, (text) => text.replace(/[\s\p{Cc}]+/gu, ' '))
const lines = requiredText(limits.fieldCharacters, (text) =>
  text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, ''),
)

export const joinRequest = z.object({ email }, notAnObject)
export const tokenRequest = z.object({ token }, notAnObject)
export const contactRequest = z.object({ name: line, email, subject: line, message: lines }, notAnObject)

export const contactFieldNames = { name: 'Name', email: 'Email', subject: 'Subject', message: 'Message' }

export type ContactRequest = z.infer<typeof contactRequest>
