import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { useSession } from '../client/session.js'
import { AuthScreen } from '../features/auth/auth-screen.js'
// Not lazy: this is the page that members open most, and they would wait one more round trip.
import { AssistantTools } from './assistant-tools.js'
import { pageMeta } from './page-meta.js'

export const meta: MetaFunction = pageMeta({
  title: 'Reply Generator',
  description: 'Three replies to a dating app message, or three better ways to say your own.',
})

export default function AssistantPage(): ReactNode {
  const { user, isLoading } = useSession()
  return user || isLoading ? <AssistantTools /> : <AuthScreen />
}
