import type { ReactNode } from 'react'
import { ExampleLine } from './example-line.js'

/** Made up, and labelled so: it stands where a testimonial would. */
export function WorkedExample(): ReactNode {
  return (
    <figure className="card dotted overflow-hidden">
      <div className="space-y-2.5 p-5">
        <ExampleLine from="them">Just burnt my third risotto this month. Please tell me you can cook</ExampleLine>
        <ExampleLine from="me">Three in a month is commitment. What did the rice ever do to you?</ExampleLine>
        <ExampleLine from="me">I can do [your best dish] if you’ll handle the smoke alarm</ExampleLine>
      </div>
      <figcaption className="border-t border-line bg-card px-5 py-3 text-sm text-soft">
        <strong className="text-ink">An example</strong>, not a real chat. Where a reply needs a fact about you, there
        is a blank to fill in.
      </figcaption>
    </figure>
  )
}
