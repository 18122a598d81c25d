import type { ReactNode } from 'react'
import { toast } from '../../ui/toast.js'
import { AddressForm } from './address-form.js'

export function WaitlistForm(): ReactNode {
  return (
    <AddressForm
      list="waitlist"
      action="Join the Waitlist"
      pendingLabel="Joining Waitlist..."
      consent="By joining you agree to get email from Wingnote about early access. You can leave the list at any time."
      onJoined={() =>
        toast({ title: 'Success!', text: "You've been added to our beta waiting list. We'll be in touch soon!" })
      }
    />
  )
}
