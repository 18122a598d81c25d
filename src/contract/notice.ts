import { z } from 'zod'

export const noticeSchema = z.object({
  kind: z.enum(['scam', 'abuse', 'blackmail', 'threat', 'self_harm', 'minor']),
  text: z.string(),
  links: z.array(z.object({ label: z.string(), url: z.string() })),
  signs: z
    .array(z.object({ name: z.string(), quote: z.string() }))
    .optional()
    .describe("For a scam: the signs from across the conversation, each with the match's words."),
  flagged: z
    .object({ from: z.enum(['me', 'them']), text: z.string() })
    .optional()
    .describe(
      'The turn that raised it, which a wrongly warned user may leave out. Never given where someone may be under 18.',
    ),
})

export type Notice = z.infer<typeof noticeSchema>
export type NoticeKind = Notice['kind']
