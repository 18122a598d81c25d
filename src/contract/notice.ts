import { z } from 'zod'

export const noticeSchema = z.object({
  kind: z.enum(['scam', 'abuse', 'blackmail', 'threat', 'self_harm', 'minor']),
  text: z.string(),
  links: z.array(z.object({ label: z.string(), url: z.string() })),
})

export type Notice = z.infer<typeof noticeSchema>
export type NoticeKind = Notice['kind']
