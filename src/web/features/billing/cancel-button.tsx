import { useMutation, useQueryClient } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { longDate } from '../../../contract/dates.js'
import { plans } from '../../../contract/plans.js'
import type { Subscription } from '../../../contract/subscription.js'
import { request } from '../../client/request.js'
import { refreshSubscription } from '../../client/subscription.js'
import { Button } from '../../ui/button.js'
import { ConfirmDialog } from '../../ui/confirm-dialog.js'
import { toast, toastError } from '../../ui/toast.js'
import { cancelled } from './plan-moves.js'

export function CancelButton({ tier, nextDate, graceEndsAt }: NonNullable<Subscription['billing']>): ReactNode {
  const queryClient = useQueryClient()
  const [isOpen, setOpen] = useState(false)
  const cancel = useMutation({
    mutationFn: () => request('POST', '/api/cancel-subscription'),
    onSettled: async (_response, error) => {
      await refreshSubscription(queryClient)
      setOpen(false)
      if (error) toastError({ title: 'Cancellation error', text: error.message })
      else toast(graceEndsAt ? { title: cancelled.title } : cancelled)
    },
  })

  return (
    <>
      <Button onClick={() => setOpen(true)}>Cancel Subscription</Button>
      <ConfirmDialog
        isOpen={isOpen}
        onClose={() => setOpen(false)}
        onConfirm={() => cancel.mutate()}
        isPending={cancel.isPending}
        title="Are you sure you want to cancel?"
        description={
          graceEndsAt
            ? `A payment is overdue, so ${plans[tier].name} ends now.`
            : `You will lose access to premium features at the end of your current billing period. You keep ${plans[tier].name} until ${longDate(nextDate)}, and can change your mind until then.`
        }
        keepLabel="Keep Subscription"
        confirmLabel="Yes, Cancel"
      />
    </>
  )
}
