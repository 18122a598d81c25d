import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { WorkedExample } from '../../ui/worked-example.js'

export function WhySignUp(): ReactNode {
  return (
    <section className="rounded-card bg-sunk/70 p-5">
      <h2 className="mb-2 text-xl">Why Sign Up?</h2>
      <Ticks
        items={[
          'All five tools and all 15 tones',
          'No monthly limit during the beta',
          'No card, and no link to your dating profile',
        ]}
      />
    </section>
  )
}

export function FeaturePanel(): ReactNode {
  return (
    <section className="hidden space-y-6 lg:block">
      <h2 className="pt-1 text-3xl font-normal">For the message you keep typing and deleting.</h2>
      <Ticks
        items={[
          'Three replies to choose from, in the tone you pick',
          'Your own draft, said with more confidence',
          'A straight reading of what their message means',
          'Openers that start from their profile',
        ]}
      />
      <WorkedExample />
    </section>
  )
}

function Ticks({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="space-y-2">
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check className="mt-1 size-4 shrink-0 text-post" strokeWidth={3} />
          {item}
        </li>
      ))}
    </ul>
  )
}
