import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useReducer, useRef } from 'react'
import type { Remarks } from '../../contract/tool-answers.js'
import { ApiError } from './api-error.js'
import { readAnswer } from './read-answer.js'
import { readinessKey } from './readiness.js'
import { request } from './request.js'
import { advanceRun, idleRun, type ToolRun } from './tool-run.js'

interface Outcomes<Input> {
  onDone?: () => void
  /** Not called for a safety stop or an expired session: the notice or the login page says it better. */
  onError: (error: ApiError, input: Input) => void
}

export interface Tool<Input, Answer extends Remarks> {
  run: ToolRun<Answer>
  /** What the latest request asked, which the form may since have moved on from. */
  input: Input | undefined
  start(input: Input): Promise<void>
  cancel(): void
}

/** Streams one tool's answer. Leaving the screen hangs up, which stops the model. */
export function useTool<Input, Answer extends Remarks>(path: string, outcomes: Outcomes<Input>): Tool<Input, Answer> {
  const [run, advance] = useReducer(advanceRun<Answer>, idleRun)
  const latest = useRef<{ input: Input; call: AbortController }>(null)
  const queryClient = useQueryClient()
  useEffect(() => () => latest.current?.call.abort(), [])

  async function start(input: Input): Promise<void> {
    latest.current?.call.abort()
    latest.current = { input, call: new AbortController() }
    const { signal } = latest.current.call
    advance({ event: 'start' })
    try {
      const response = await request('POST', path, { body: input, accept: 'text/event-stream', signal })
      const answer = await readAnswer<Answer>(response.body ?? new Blob().stream(), advance)
      advance({ event: 'done', data: answer })
      outcomes.onDone?.()
    } catch (error) {
      if (signal.aborted) return
      if (!(error instanceof ApiError)) throw error
      advance({ event: 'fail', data: error })
      if (error.status === 503) void queryClient.invalidateQueries({ queryKey: readinessKey })
      if (error.body.code !== 'safety_stop' && !error.body.redirect) outcomes.onError(error, input)
    }
  }

  function cancel(): void {
    latest.current?.call.abort()
    advance({ event: 'cancel' })
  }

  return { run, input: latest.current?.input, start, cancel }
}
