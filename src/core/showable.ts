import { WingnoteError } from '../contract/errors.js'
import { isOutage } from '../db/outage.js'

/** Anything but our own error may quote a user's text, so it travels only as the cause of a plain one. */
export function showable(error: unknown): WingnoteError {
  if (error instanceof WingnoteError) return error
  const plain = isOutage(error)
    ? new WingnoteError('database_unavailable', 'Our database is not answering. Please try again in a moment.', {
        retryAfterSeconds: 5,
      })
    : new WingnoteError('internal', 'Something went wrong on our side. Please try again.')
  return Object.assign(plain, { cause: error })
}
