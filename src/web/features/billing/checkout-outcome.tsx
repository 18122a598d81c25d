import { Hourglass, KeyRound } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { Link } from 'react-router'
import { useSubscription } from '../../client/subscription.js'
import { Button, buttonStyle } from '../../ui/button.js'
import { Letter } from '../../ui/letter.js'
import { LoginLink } from '../../ui/login-link.js'
import { PageSpinner } from '../../ui/page-spinner.js'
import { toast } from '../../ui/toast.js'
import { PlanWelcome } from './plan-welcome.js'
import { useSync } from './use-sync.js'

const spinnerMs = 1000

/** Anyone can open this address, so only a subscription in good standing counts as a payment. */
export function CheckoutOutcome(): ReactNode {
  const { data: subscription, isError: isUnread } = useSubscription()
  const { mutate: sync, isSuccess, isError } = useSync()
  const [hasWaited, setWaited] = useState(false)
  const isChecked = isSuccess || isError
  const paid = subscription?.status === 'active' ? subscription.billing : null
  const isPaid = isChecked && Boolean(paid)

  useEffect(() => {
    sync()
    const timer = setTimeout(() => setWaited(true), spinnerMs)
    return () => clearTimeout(timer)
  }, [sync])
  useEffect(() => {
    if (isPaid) toast({ title: 'Payment Successful!', text: 'Thank you for subscribing' })
  }, [isPaid])

  if (!isChecked || !hasWaited) return <PageSpinner />
  if (paid) {
    const willChange = subscription?.cancelAtPeriodEnd || subscription?.pendingTier
    return <PlanWelcome tier={paid.tier} renewsAt={willChange ? undefined : paid.nextDate} />
  }

  const isUnknown = isError || isUnread
  return (
    <Letter
      title={isUnknown ? 'We can’t confirm your payment yet' : 'No payment has arrived'}
      stamp={{ icon: Hourglass, ink: 'air' }}
    >
      <p>
        {isUnknown
          ? 'We could not check with Stripe just now. If you paid, your plan will start by itself, so please do not pay again.'
          : 'Stripe shows no new subscription for this account. If you have just paid, your bank may need a moment.'}
      </p>
      <Button look="primary" size="large" onClick={() => sync()}>
        Check again
      </Button>
      <Link to="/account" className={buttonStyle('outline', 'large')}>
        Go to My Account
      </Link>
    </Letter>
  )
}

export function LogInFirst(): ReactNode {
  return (
    <Letter title="Log in to see your plan" stamp={{ icon: KeyRound, ink: 'air' }}>
      <p>If you have just paid, the plan is waiting in the account that you subscribed from.</p>
      <LoginLink as="button">Go to Login</LoginLink>
    </Letter>
  )
}
