import { ApiError, errorFrom } from './api-error.js'

interface RequestOptions {
  body?: unknown
  accept?: string
  signal?: AbortSignal
}

/** Resolves only with an OK response; every failure is an ApiError whose message is fit to show. */
export async function request(method: 'GET' | 'POST', path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, accept = 'application/json', signal } = options
  const response = await fetch(path, {
    method,
    signal,
    credentials: 'include',
    headers: { Accept: accept, ...(body !== undefined && { 'Content-Type': 'application/json' }) },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, { message: 'Wingnote could not be reached. Check your connection and try again.' })
  })
  if (response.ok) return response

  const error = await errorFrom(response)
  if (error.status === 401 && error.body.redirect) window.location.assign(error.body.redirect)
  throw error
}
