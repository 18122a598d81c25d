import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { OperatorScreen } from '../features/operator/operator-screen.js'
import { SignedInOnly } from '../ui/signed-in-only.js'
import NotFoundPage from './not-found.js'
import { pageMeta } from './page-meta.js'

export const meta: MetaFunction = pageMeta({
  title: 'Operator',
  description: 'How the site is doing.',
  isPrivate: true,
})

export default function OperatorPage(): ReactNode {
  return <SignedInOnly>{(user) => <OperatorScreen key={user.id} forOthers={<NotFoundPage />} />}</SignedInOnly>
}
