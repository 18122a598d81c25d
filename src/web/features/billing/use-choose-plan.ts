import { useMutation, useQueryClient } from '@tanstack/react-query'
import { useNavigate } from 'react-router'
import type { Tier } from '../../../contract/plans.js'
import type { Subscription } from '../../../contract/subscription.js'
import { post, readIfSignedIn } from '../../client/request.js'
import { useSession } from '../../client/session.js'
import { refreshSubscription, subscriptionKey, useSubscription } from '../../client/subscription.js'
import { toast, toastError } from '../../ui/toast.js'
import { outcomeOf } from './plan-moves.js'

export interface PlanChooser {
  choose(tier: Tier): void
  /** The tier being asked for. No other is taken meanwhile. */
  pending?: Tier
}

const noPaymentNeeded = '/account'
const changedElsewhere = 'Your plan has changed since this page loaded. Nothing was charged: check it and choose again.'

export function useChoosePlan(): PlanChooser {
  const queryClient = useQueryClient()
  const navigate = useNavigate()
  const { user } = useSession()
  const { data: before } = useSubscription()

  const { mutate, isPending, variables } = useMutation({
    mutationFn: async (tier: Tier): Promise<void> => {
      // This page may be out of date, and on a subscription that it does not know of, an upgrade charges at once.
      const latest = await readIfSignedIn<Subscription>('/api/subscription')
      if (latest?.billing && latest.billing.tier !== before?.billing?.tier) throw new Error(changedElsewhere)
      const { url } = await post<{ url: string }>('/api/create-subscription', { tier })
      if (url !== noPaymentNeeded) return location.assign(url)
      await refreshSubscription(queryClient)
      toast(outcomeOf(tier, before, queryClient.getQueryData([...subscriptionKey, user?.id])))
      if (location.pathname !== url) navigate(url)
    },
    onError: ({ message }) => {
      toastError({ title: 'Subscription error', text: message || 'Subscription failed' })
      // The refusal may come from something that this page did not know.
      refreshSubscription(queryClient)
    },
  })

  function choose(tier: Tier): void {
    if (!user) {
      toastError({ title: 'Authentication required', text: 'Please log in to continue' })
      navigate('/auth')
    } else if (!isPending) {
      mutate(tier)
    }
  }

  return { choose, pending: isPending ? variables : undefined }
}
