import { WingnoteError } from '../contract/errors.js'

/** Anything but our own error may quote a user's text, so it travels only as the cause of a plain one. */
export function showable(error: unknown): WingnoteError {
  if (error instanceof WingnoteError) return error
  const internal = new WingnoteError('internal', 'Something went wrong on our side. Please try again.')
  return Object.assign(internal, { cause: error })
}
