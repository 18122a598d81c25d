import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { buttonStyle } from '../../ui/button.js'
import { FlightPath } from './flight-path.js'
import { OpeningChat } from './opening-chat.js'

/** With no try-it box, an example takes its place. */
export function Hero({ tryIt }: { tryIt: ReactNode }): ReactNode {
  return (
    <div className="page grid grid-cols-1 items-start gap-6 pt-7 sm:pt-16 lg:grid-cols-[1fr_29rem] lg:gap-16">
      <div className="lg:sticky lg:top-10 lg:pt-6">
        <h1 className="text-[min(10.75vw,4.5rem)] leading-[1.02] lg:text-[clamp(3rem,10vw_-_3rem,5rem)]">
          They wrote back.
          <span className="block text-post">Now what?</span>
        </h1>
        <p className="mt-3 max-w-lg text-lg text-soft sm:mt-6 sm:text-xl">
          Paste your match’s message, pick a tone and choose from three replies. Then put the phone down.
        </p>
        <div className={`mt-6 flex items-start gap-4 sm:mt-8 ${tryIt ? 'max-lg:hidden' : ''}`}>
          <Link to="/app" className={buttonStyle('ink', 'large')}>
            Open the assistant
            <ArrowRight className="size-5" />
          </Link>
          <FlightPath className="-mt-6 -mr-10 min-w-0 flex-1 max-lg:hidden" />
        </div>
      </div>
      {tryIt || <OpeningChat />}
    </div>
  )
}
