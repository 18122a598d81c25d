import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, type MetaFunction } from 'react-router'
import { useSiteSettings } from '../client/site-settings.js'
import { TryIt } from '../features/replies/try-it.js'
import { buttonStyle } from '../ui/button.js'
import { Stamp } from '../ui/stamp.js'
import { WorkedExample } from '../ui/worked-example.js'
import { pageMeta } from './page-meta.js'
import { toolCards } from './tool-cards.js'

export const meta: MetaFunction = pageMeta({
  title: 'Dating app replies worth sending',
  description: 'Paste your match’s message, pick a tone and choose from three replies.',
})

export default function HomePage(): ReactNode {
  const hasTrial = useSiteSettings().anonymousDaily > 0
  return (
    <div className="page space-y-16 pt-7 sm:pt-16 lg:space-y-24">
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[1fr_29rem] lg:gap-16">
        <div className="lg:sticky lg:top-10 lg:pt-10">
          <h1 className="text-[min(10.75vw,4.5rem)] leading-[1.02] lg:text-[clamp(3rem,10vw_-_3rem,5rem)]">
            They wrote back.
            <span className="block text-post">Now what?</span>
          </h1>
          <p className="mt-3 max-w-lg text-lg text-soft sm:mt-6 sm:text-xl">
            Paste their message, pick a tone and choose from three replies. Then put the phone down.
          </p>
          <OpenAssistant className={`mt-6 sm:mt-8 ${hasTrial ? 'max-lg:hidden' : ''}`} />
        </div>
        {hasTrial ? <TryIt /> : <WorkedExample />}
      </div>

      <section className="grid grid-cols-1 items-center gap-10 lg:grid-cols-[1fr_29rem] lg:gap-16">
        <div>
          <h2 className="text-3xl sm:text-4xl">From the first line to the first date</h2>
          <ul className="mt-7 grid gap-5">
            {Object.values(toolCards).map(({ title, summary, stamp }) => (
              <li key={title} className="flex items-center gap-4">
                <Stamp {...stamp} />
                <div>
                  <h3 className="display text-xl">{title}</h3>
                  <p className="text-soft">{summary}</p>
                </div>
              </li>
            ))}
          </ul>
          <OpenAssistant className="mt-8 max-sm:w-full lg:hidden" />
        </div>
        {hasTrial && <WorkedExample />}
      </section>
    </div>
  )
}

function OpenAssistant({ className }: { className: string }): ReactNode {
  return (
    <Link to="/app" className={`${buttonStyle('ink', 'large')} ${className}`}>
      Open all five tools
      <ArrowRight className="size-5" />
    </Link>
  )
}
