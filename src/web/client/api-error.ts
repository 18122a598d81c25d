import type { ErrorBody } from '../../contract/errors.js'

/** A call that failed. The body has no `code` when the answer was not our server's own. */
export class ApiError extends Error {
  override readonly name = 'ApiError'

  constructor(
    readonly status: number,
    readonly body: Partial<ErrorBody> & { message: string },
  ) {
    super(body.message)
  }

  /** Trying again would not help, but a higher plan might. */
  get isPlanRefusal(): boolean {
    return this.body.code === 'plan_required' || this.body.code === 'quota_exceeded'
  }
}

export async function errorFrom(response: Response): Promise<ApiError> {
  const { status, statusText } = response
  const text = await response.text().catch(() => '')
  try {
    const body: Partial<ErrorBody> = JSON.parse(text)
    return new ApiError(status, { ...body, message: body.message || `${status} ${statusText}`.trim() })
  } catch {
    // A proxy's error page is markup, which tells the reader nothing.
    const reason = text.trimStart().startsWith('<') ? '' : text
    return new ApiError(status, { message: `${status}: ${reason || statusText || 'The server did not answer.'}` })
  }
}
