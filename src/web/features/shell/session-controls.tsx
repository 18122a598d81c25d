import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { useLogOut, useSession } from '../../client/session.js'
import { Button, buttonStyle } from '../../ui/button.js'
import { Tag } from '../../ui/tag.js'
import { toast, toastError } from '../../ui/toast.js'

export function SessionControls({ onLoggedOut }: { onLoggedOut(): void }): ReactNode {
  const { user, isLoading } = useSession()
  const logOut = useLogOut(() => {
    toast({ title: 'Logged out', text: 'What you typed has been cleared from this tab.' })
    onLoggedOut()
  })
  if (isLoading) return null

  if (!user) {
    return (
      <div className="flex gap-2 *:max-nav:flex-1">
        <Link to="/auth" state={{ tab: 'login' }} className={buttonStyle('outline')}>
          Login
        </Link>
        <Link to="/auth" state={{ tab: 'signup' }} className={buttonStyle('ink')}>
          Sign Up
        </Link>
      </div>
    )
  }

  const onError = ({ message }: Error): void => toastError({ title: 'Logout failed', text: message })
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <span title={user.username} className="mr-auto truncate text-sm text-soft">
        {user.username}
      </span>
      <Tag colour="green">Free Platform</Tag>
      <Button disabled={logOut.isPending} onClick={() => logOut.mutate(undefined, { onError })}>
        Logout
      </Button>
    </div>
  )
}
