import { z } from 'zod'

export const anyText = z.string({ error: (issue) => (issue.input === undefined ? 'is required' : 'must be text') })

export const notAnObject = 'must be a JSON object'
