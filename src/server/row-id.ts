import { z } from 'zod'

/** An id in a path. Nine digits always fit the database's integer. */
export function rowId(of: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d{1,9}$/, `must be the id of ${of}`)
    .transform(Number)
}
