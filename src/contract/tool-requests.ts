import { z } from 'zod'
import { anyText, notAnObject } from './field-rules.js'
import { limits } from './limits.js'
import { toneIds } from './tones.js'
import { visibleCharacter } from './visible-text.js'

export const text = anyText.max(
  limits.fieldCharacters,
  `is over the limit of ${limits.fieldCharacters.toLocaleString('en-GB')} characters`,
)

export const requiredText = text.regex(visibleCharacter, 'must not be empty')

const turn = z.object(
  { from: z.enum(['me', 'them'], 'must be "me" or "them"'), text },
  'must be an object with "from" and "text"',
)

const background = {
  history: z
    .array(turn, 'must be a list of turns')
    .max(limits.historyTurns, `is over the limit of ${limits.historyTurns} turns`)
    .nullish(),
  aboutMe: text.nullish(),
}

const toneList = `must be one of: ${toneIds.join(', ')}`
const tone = z.string(toneList).trim().toLowerCase().pipe(z.enum(toneIds, toneList))

export const replyRequest = z.object({
  mode: z.literal('tone_reply'),
  messageToReplyTo: requiredText,
  selectedTone: tone,
  ...background,
})
export const rewriteRequest = z.object({ mode: z.literal('say_it_better'), userInput: requiredText, ...background })
export const generateRepliesRequest = z.discriminatedUnion('mode', [replyRequest, rewriteRequest], {
  error: (issue) => (issue.code === 'invalid_union' ? 'must be "say_it_better" or "tone_reply"' : notAnObject),
})
/** The decoder's and the coach's request. */
export const messageRequest = z.object({ message: requiredText, ...background }, notAnObject)
export const startersRequest = z.object(
  { profileContext: requiredText, interests: text.nullish(), ...background },
  notAnObject,
)

export type Turn = z.infer<typeof turn>
export type ReplyRequest = z.infer<typeof replyRequest>
export type RewriteRequest = z.infer<typeof rewriteRequest>
export type MessageRequest = z.infer<typeof messageRequest>
export type StartersRequest = z.infer<typeof startersRequest>

export interface ToolInputs {
  reply: ReplyRequest
  rewrite: RewriteRequest
  decode: MessageRequest
  coach: MessageRequest
  starters: StartersRequest
}
export type ToolName = keyof ToolInputs
