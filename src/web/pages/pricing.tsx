import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { BetaNotice } from '../features/billing/beta-notice.js'
import { KeyTerms } from '../features/billing/key-terms.js'
import { PlanCards } from '../features/billing/plan-cards.js'
import { PlanQuestions } from '../features/billing/plan-questions.js'
import { ToneComparison } from '../features/billing/tone-comparison.js'
import { pageMeta } from './page-meta.js'

export const meta: MetaFunction = pageMeta({
  title: 'Pricing Plans',
  description: 'Free, Basic+ and Pro: the replies, tones and tools that each plan gives you for your dating app chats.',
})

export default function PricingPage(): ReactNode {
  return (
    <div className="page space-y-14 pt-6 sm:space-y-20 sm:pt-12">
      <div className="space-y-5 sm:space-y-6">
        <div>
          <h1 className="text-[clamp(2rem,8vw,3rem)] leading-tight">Pricing Plans</h1>
          <p className="text-lg text-soft">
            The same care in every reply. Pay for more of them, and more ways to say it.
          </p>
        </div>
        <BetaNotice />
        <PlanCards />
        <KeyTerms />
      </div>
      <ToneComparison />
      <PlanQuestions />
    </div>
  )
}
