import { z } from 'zod'
import { notAnObject } from './field-rules.js'
import { requiredText, text } from './tool-requests.js'

export const aboutMeSchema = z.object({ text }, notAnObject)

export const saveReplyRequest = z.object({ text: requiredText }, notAnObject)

export const savedReplySchema = z.object({ id: z.number().int(), text: z.string(), createdAt: z.iso.datetime() })

export const savedRepliesSchema = z.object({ replies: z.array(savedReplySchema).describe('Newest first.') })

export type SavedReply = z.infer<typeof savedReplySchema>
