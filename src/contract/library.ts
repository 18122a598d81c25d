import { z } from 'zod'
import { notAnObject, storable } from './field-rules.js'
import { requiredText, text } from './tool-requests.js'

export const aboutMeSchema = z.object({ text: text.overwrite(storable).trim() }, notAnObject)

export const saveReplyRequest = z.object({ text: requiredText.overwrite(storable).trim() }, notAnObject)

export const savedReplySchema = z.object({ id: z.number().int(), text: z.string(), createdAt: z.iso.datetime() })

export const savedRepliesSchema = z.object({ replies: z.array(savedReplySchema).describe('Newest first.') })

export type SavedReply = z.infer<typeof savedReplySchema>
