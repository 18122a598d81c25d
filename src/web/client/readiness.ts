import { useQuery } from '@tanstack/react-query'
import type { Readiness } from '../../contract/model-status.js'

export const readinessKey = ['readiness']
const pollMs = 2000

/** Asks until the server is ready, and then no more unless a tool finds the model gone. */
export function useReadiness(): Readiness | undefined {
  return useQuery({
    queryKey: readinessKey,
    // The 503 of a server that is not ready carries the same body as the 200.
    queryFn: async (): Promise<Readiness> => {
      const readiness: Readiness = await (await fetch('/readyz')).json()
      if (!readiness.model) throw new Error('Something other than Wingnote answered /readyz.')
      return readiness
    },
    refetchInterval: (query) => (query.state.data?.ready ? false : pollMs),
  }).data
}
