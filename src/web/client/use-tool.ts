import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useReducer, useRef } from 'react'
import type { Remarks } from '../../contract/tool-answers.js'
import { ApiError } from './api-error.js'
import { callTool, newIdempotencyKey } from './call-tool.js'
import { readinessKey } from './readiness.js'
import { useSession } from './session.js'
import { subscriptionKey } from './subscription.js'
import { advanceRun, idleRun, type ToolRun } from './tool-run.js'

const settleMs = 1000

interface Outcomes<Input> {
  onDone: (input: Input) => void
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
  const latest = useRef<{ input: Input; key: string; call: AbortController }>(null)
  const queryClient = useQueryClient()
  const isSignedIn = useSession().user !== null
  useEffect(() => () => latest.current?.call.abort(), [])

  async function start(input: Input): Promise<void> {
    const last = latest.current
    last?.call.abort()
    // A dropped connection may already have been counted, so asking the same again keeps the key.
    const isRetry = last && run.phase === 'failed' && JSON.stringify(last.input) === JSON.stringify(input)
    const key = isRetry ? last.key : newIdempotencyKey()
    latest.current = { input, key, call: new AbortController() }
    const { signal } = latest.current.call
    advance({ event: 'start' })
    try {
      const answer = await callTool<Answer>(path, { body: input, key, signal, isSignedIn }, advance)
      advance({ event: 'done', data: answer })
      outcomes.onDone(input)
    } catch (error) {
      if (signal.aborted) return
      if (!(error instanceof ApiError)) throw error
      advance({ event: 'fail', data: error })
      if (error.status === 503) void queryClient.invalidateQueries({ queryKey: readinessKey })
      if (error.body.code !== 'safety_stop' && !error.body.redirect) outcomes.onError(error, input)
    } finally {
      // After a hang-up the server needs a moment to give the use back.
      setTimeout(() => queryClient.invalidateQueries({ queryKey: subscriptionKey }), signal.aborted ? settleMs : 0)
    }
  }

  function cancel(): void {
    latest.current?.call.abort()
    advance({ event: 'cancel' })
  }

  return { run, input: latest.current?.input, start, cancel }
}
