import { type ReactNode, useState } from 'react'
import { request } from '../../client/request.js'
import { Button } from '../../ui/button.js'
import { Postmark } from '../../ui/postmark.js'
import { AddressForm } from './address-form.js'

/** An airmail envelope, as wide as its parent, that signs the reader up for the newsletter. */
export function NewsletterBox(): ReactNode {
  const [sentTo, setSentTo] = useState<string>()

  async function subscribe(email: string): Promise<void> {
    await request('POST', '/api/newsletter', { body: { email } })
    setSentTo(email)
  }

  return (
    <section aria-label="Newsletter" className="airmail @container rounded-card bg-card p-1.5 shadow-card sm:p-2">
      <div className="relative grid grid-cols-1 items-end gap-x-14 gap-y-6 rounded-[1.1rem] bg-card p-5 sm:p-10 @4xl:grid-cols-2">
        <Postmark className="absolute top-6 right-8 @max-2xl:hidden" />
        <div className="self-start">
          <p className="eyebrow">The newsletter</p>
          <h2 className="mt-2 max-w-md text-3xl sm:text-4xl">One message you needn’t answer</h2>
          <p className="mt-3 max-w-md text-lg text-soft">
            New articles from The Connection Hub, on what to say and when to leave it.
          </p>
        </div>
        <div className="@4xl:pt-14">
          {sentTo ? (
            <CheckYourInbox email={sentTo} onBack={() => setSentTo(undefined)} />
          ) : (
            <AddressForm
              action="Subscribe"
              pendingLabel="Subscribing..."
              consent="By subscribing you agree to get Wingnote’s newsletter by email. You can unsubscribe from any issue."
              send={subscribe}
            />
          )}
        </div>
      </div>
    </section>
  )
}

const takeFocus = (element: HTMLElement | null): void => element?.focus()

function CheckYourInbox({ email, onBack }: { email: string; onBack(): void }): ReactNode {
  return (
    <div ref={takeFocus} tabIndex={-1} role="status" className="animate-fade outline-none">
      <p className="display text-2xl text-green">Check your inbox</p>
      <p className="mt-1 wrap-anywhere">
        Unless <strong>{email}</strong> is on the list already, a link to confirm it is on its way.
      </p>
      <Button onClick={onBack} className="mt-3">
        Use another address
      </Button>
    </div>
  )
}
