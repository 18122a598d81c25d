import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query'
import { request } from '../../client/request.js'
import { refreshSubscription } from '../../client/subscription.js'

/** Has the server ask Stripe, since a user often gets back before Stripe's webhook does. */
export function useSync(): UseMutationResult<Response, Error, void> {
  const queryClient = useQueryClient()
  return useMutation({
    mutationFn: () => request('POST', '/api/sync-subscription'),
    // After a failure too: the webhook may have told our own server by now.
    onSettled: () => refreshSubscription(queryClient),
  })
}
