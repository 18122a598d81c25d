import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { User } from '../../../contract/user.js'
import { post, reasonFor } from '../../client/request.js'
import { userKey } from '../../client/session.js'
import { BusyButton } from '../../ui/busy-button.js'
import { toast, toastError } from '../../ui/toast.js'

function reportFailure(error: Error): void {
  const broken = 'Error sending verification email. Please try again later.'
  toastError({ title: 'Error', text: reasonFor(error, { broken }) })
}

export function ResendButton({ className }: { className?: string }): ReactNode {
  const queryClient = useQueryClient()
  const resend = useMutation({
    mutationFn: () => post('/api/resend-verification', {}),
    onSettled: async (_response, error) => {
      // The link may have been opened on another device since this page loaded.
      await queryClient.invalidateQueries({ queryKey: userKey })
      if (queryClient.getQueryData<User | null>(userKey)?.isVerified) toast({ title: 'Your email has been verified!' })
      else if (error) reportFailure(error)
      else toast({ title: 'Email Sent', text: 'Verification email sent! Check your inbox and spam folder.' })
    },
  })
  return (
    <BusyButton isBusy={resend.isPending} onClick={() => resend.mutate()} className={className}>
      Resend Verification Email
    </BusyButton>
  )
}
