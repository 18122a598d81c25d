import type { ReactNode } from 'react'
import { Bubble } from './bubble.js'

/** Made up, and labelled so: it stands where a testimonial would. */
export function WorkedExample(): ReactNode {
  return (
    <figure className="card dotted overflow-hidden">
      <div className="space-y-2.5 p-5">
        <Bubble from="them">Just burnt my third risotto this month. Please tell me you can cook</Bubble>
        <Bubble from="me">Three in a month is commitment. What did the rice ever do to you?</Bubble>
        <Bubble from="me">
          I can do{' '}
          <mark className="rounded-lg bg-marker px-2 py-0.5 whitespace-nowrap text-on-marker">your best dish</mark> if
          you’ll handle the smoke alarm
        </Bubble>
      </div>
      <figcaption className="border-t border-line bg-card px-5 py-3 text-sm text-soft">
        <strong className="text-ink">An example</strong>, not a real chat. Where a reply needs a fact about you, there
        is a blank to fill in.
      </figcaption>
    </figure>
  )
}
