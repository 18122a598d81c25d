import type { ReactNode } from 'react'
import { toast } from '../../ui/toast.js'
import { AddressForm } from './address-form.js'

export function WaitlistForm(): ReactNode {
  return (
    <AddressForm
      list="waitlist"
      action="Join the Waitlist"
      pendingLabel="Joining Waitlist..."
      onJoined={() =>
        toast({ title: 'Success!', text: "You've been added to our beta waiting list. We'll be in touch soon!" })
      }
    />
  )
}
