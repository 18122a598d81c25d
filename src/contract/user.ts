import { z } from 'zod'

export const userSchema = z.object({
  id: z.number().int(),
  username: z.string(),
  email: z.string(),
  phoneNumber: z.string().nullable(),
  isVerified: z.boolean(),
  isPhoneVerified: z.boolean(),
  createdAt: z.iso.datetime(),
})

export type User = z.infer<typeof userSchema>
