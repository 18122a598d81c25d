import { post } from '../client/request.js'
import { useLeaving } from '../client/session.js'
import { toast, toastError } from './toast.js'

/** The props of a button that logs out, and says how it went. */
export function useLogOut(onLoggedOut?: () => void): { disabled: boolean; onClick(): void } {
  const logOut = useLeaving(
    () => post('/api/logout'),
    () => {
      toast({ title: 'Logged out', text: 'What you typed has been cleared from this browser.' })
      onLoggedOut?.()
    },
  )
  const onError = ({ message }: Error): void => toastError({ title: 'Logout failed', text: message })
  return { disabled: logOut.isPending, onClick: () => logOut.mutate(undefined, { onError }) }
}
