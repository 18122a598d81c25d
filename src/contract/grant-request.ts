import { z } from 'zod'
import { email } from './account-requests.js'
import { endOfUkDay } from './dates.js'
import { tiers } from './plans.js'

const tier = z
  .string()
  .trim()
  .toLowerCase()
  .transform((name) => (name === 'basic+' ? 'basic' : name))
  .pipe(z.enum(tiers, 'must be "free", "basic" or "pro"'))

const notADate = 'must be a date like 2027-01-31'
const endOfDay = z.iso.date(notADate).transform(endOfUkDay)

export const grantRequest = z.object({
  email,
  tier,
  until: z.union([endOfDay, z.iso.datetime({ offset: true, error: notADate })], notADate).optional(),
})

export type GrantRequest = z.infer<typeof grantRequest>
