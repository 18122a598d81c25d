import type { ReactNode } from 'react'
import type { MetaFunction } from 'react-router'
import { useSession } from '../client/session.js'
import { AuthScreen } from '../features/auth/auth-screen.js'
import { CoachTool } from '../features/coach/coach-tool.js'
import { DecoderTool } from '../features/decoder/decoder-tool.js'
import { ReplyAssistant } from '../features/replies/reply-assistant.js'
import { StartersTool } from '../features/starters/starters-tool.js'
import { Callout } from '../ui/callout.js'
import { PageSpinner } from '../ui/page-spinner.js'
import { ToolDialog } from '../ui/tool-dialog.js'
import { pageMeta } from './page-meta.js'
import { toolCards } from './tool-cards.js'

export const meta: MetaFunction = pageMeta({
  title: 'Reply Generator',
  description: 'Three replies to a dating app message, or three better ways to say your own.',
})

export default function AssistantPage(): ReactNode {
  const { user, isLoading } = useSession()
  if (isLoading) return <PageSpinner />
  if (!user) return <AuthScreen />

  return (
    <div className="page pt-4 sm:pt-10">
      <div className="mb-4 flex flex-wrap items-end justify-between gap-x-6 gap-y-2.5 sm:mb-6">
        <div className="min-w-0">
          <h1 className="text-[clamp(1.375rem,7vw,2.5rem)] leading-tight">Your AI Dating Assistant</h1>
          <p className="truncate text-soft max-sm:text-sm">Welcome, {user.username}</p>
        </div>
        <Callout colour="green" className="max-sm:w-full max-sm:py-1.5">
          <strong>Completely Free</strong> while we’re in beta
        </Callout>
      </div>
      <ReplyAssistant />
      <section className="mt-12">
        <h2 className="mb-4 text-2xl sm:text-3xl">Additional Tools</h2>
        <div className="grid grid-cols-1 gap-4 lg:grid-cols-3 lg:gap-6">
          <ToolDialog {...toolCards.starters}>
            <StartersTool />
          </ToolDialog>
          <ToolDialog {...toolCards.coach}>
            <CoachTool />
          </ToolDialog>
          <ToolDialog {...toolCards.decode}>
            <DecoderTool />
          </ToolDialog>
        </div>
      </section>
    </div>
  )
}
