import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { pageMeta } from './page-meta.js'
import { WaitlistLanding } from './waitlist-landing.js'

export const meta: MetaFunction = pageMeta({
  title: 'Join the waitlist',
  description: 'Early access to Wingnote: three replies to any dating app message, in the tone you choose.',
})

export default function WaitlistPage(): ReactNode {
  return <WaitlistLanding />
}
