import { z } from 'zod'

export const anyText = z.string({ error: (issue) => (issue.input === undefined ? 'is required' : 'must be text') })

export const notAnObject = 'must be a JSON object'

/** Less the NUL and the halves of characters that some pastes carry unseen, and a database cannot hold. */
export const storable = (text: string): string => text.replaceAll('\0', '').replace(/\p{Cs}/gu, '\uFFFD')
