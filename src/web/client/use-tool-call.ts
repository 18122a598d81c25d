import { useQueryClient } from '@tanstack/react-query'
import type { ProgressEvent } from '../../contract/stream-events.js'
import { ApiError } from './api-error.js'
import { callTool, type ToolCall } from './call-tool.js'
import { readinessKey } from './readiness.js'
import { useSession } from './session.js'
import { subscriptionKey } from './subscription.js'

const settleMs = 1000

type Call<Answer> = (
  call: Omit<ToolCall, 'isSignedIn'>,
  onProgress: (progress: ProgressEvent) => void,
) => Promise<Answer>

/** Calls a tool, and keeps what the page says of the allowance and the model up to date. */
export function useToolCall<Answer>(path: string): Call<Answer> {
  const queryClient = useQueryClient()
  const isSignedIn = useSession().user !== null
  return async (call, onProgress) => {
    try {
      return await callTool<Answer>(path, { ...call, isSignedIn }, onProgress)
    } catch (error) {
      if (error instanceof ApiError && error.status === 503)
        void queryClient.invalidateQueries({ queryKey: readinessKey })
      throw error
    } finally {
      // After a hang-up the server needs a moment to give the use back.
      setTimeout(() => queryClient.invalidateQueries({ queryKey: subscriptionKey }), call.signal.aborted ? settleMs : 0)
    }
  }
}
