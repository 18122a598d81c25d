import type { ServerResponse } from 'node:http'
import { WingnoteError } from '../contract/errors.js'

/** Aborts when the caller goes away before the answer is complete. */
export function hangUpSignal(response: ServerResponse): AbortSignal {
  const controller = new AbortController()
  const abort = (): void => {
    if (response.writableEnded) return
    controller.abort(new WingnoteError('invalid_input', 'The connection closed before the answer was ready.'))
  }
  if (response.destroyed) abort()
  else response.once('close', abort)
  return controller.signal
}
