import { type ReactNode, useEffect, useState } from 'react'
import { type MetaFunction, useLoaderData, useNavigate, useSearchParams } from 'react-router'
import type { PageContext } from '../../contract/page-context.js'
import { useSession } from '../client/session.js'
import { AuthScreen } from '../features/auth/auth-screen.js'
import type { Quote } from '../features/auth/reasons.js'
import { pageMeta } from './page-meta.js'

const loginRedirectMs = 1000

export const meta: MetaFunction = pageMeta({
  title: 'Log in or Sign up',
  description: 'Get help with your dating app replies.',
})

export const loader = ({ context }: { context: PageContext }): { quote?: Quote } => ({
  quote: context.testimonials.quotes[0],
})

/** The quote changes only with a restart. */
export const shouldRevalidate = (): boolean => false

export default function AuthPage(): ReactNode {
  const { quote } = useLoaderData<typeof loader>()
  const { user } = useSession()
  const navigate = useNavigate()
  const [query, setQuery] = useSearchParams()
  const [hasExpired] = useState(query.get('expired') === 'true')
  const [redirectMs, setRedirectMs] = useState(0)

  useEffect(() => {
    if (!query.has('expired')) return
    const rest = new URLSearchParams(query)
    rest.delete('expired')
    setQuery(rest, { replace: true })
  }, [query, setQuery])

  useEffect(() => {
    if (!user) return
    const timer = setTimeout(() => navigate('/app', { replace: true }), redirectMs)
    return () => clearTimeout(timer)
  }, [user, redirectMs, navigate])

  return <AuthScreen hasExpired={hasExpired} quote={quote} onLoggedIn={() => setRedirectMs(loginRedirectMs)} />
}
