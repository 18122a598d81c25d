import type { ReactNode } from 'react'
import { graceDays } from '../../../contract/plans.js'

const answers = {
  'What counts as a reply?':
    'One use of any tool, so a set of three options counts once. A request that fails, or is stopped for your safety, costs nothing.',
  'Do paid plans write better?':
    'No. Every plan gets the best we can write. Basic, enhanced and premium suggestions differ in the tones and tools you have, and in your place in line when we are busy.',
  'What if I run out?':
    'Wait for your reset date, which My Account shows, or upgrade. There are no extra charges, and unused replies do not carry over.',
  'What if a payment fails?': `You keep your plan for up to ${graceDays} days while you update your card. After that you have Free until it is paid.`,
}

export function PlanQuestions(): ReactNode {
  return (
    <section>
      <h2 className="mb-5 text-2xl sm:text-3xl">Fair questions</h2>
      <dl className="grid gap-x-12 gap-y-6 md:grid-cols-2">
        {Object.entries(answers).map(([question, answer]) => (
          <div key={question} className="border-t border-line pt-4">
            <dt className="display text-xl">{question}</dt>
            <dd className="mt-1 text-soft">{answer}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
