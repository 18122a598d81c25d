import { z } from 'zod'

export const noticeSchema = z.object({
  kind: z.enum(['scam', 'abuse', 'blackmail', 'threat', 'self_harm', 'minor']),
  text: z.string(),
  links: z.array(z.object({ label: z.string(), url: z.string() })),
  signs: z
    .array(z.object({ name: z.string(), quote: z.string() }))
    .optional()
    .describe("For a scam: the signs from across the conversation, each with the match's words."),
})

export type Notice = z.infer<typeof noticeSchema>
export type NoticeKind = Notice['kind']
