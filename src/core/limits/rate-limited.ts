import { WingnoteError } from '../../contract/errors.js'
import { inWords, second } from '../durations.js'

export function rateLimited(tooMany: string, waitMs: number): WingnoteError {
  return new WingnoteError('rate_limited', `Too many ${tooMany}. Try again in ${inWords(waitMs)}.`, {
    retryAfterSeconds: Math.ceil(waitMs / second),
  })
}
