import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { useLinkToken } from '../client/link-token.js'
import { VerifyEmail } from '../features/account/verify-email.js'
import { PageSpinner } from '../ui/page-spinner.js'
import { pageMeta } from './page-meta.js'

export const meta: MetaFunction = pageMeta({
  title: 'Verify your email',
  description: 'Confirm the address of your Wingnote account.',
  isPrivate: true,
})

export default function VerifyEmailPage(): ReactNode {
  const token = useLinkToken()
  return token === undefined ? <PageSpinner /> : <VerifyEmail token={token} />
}
