import { Plus } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link } from 'react-router'
import type { ApiError } from '../client/api-error.js'
import { useSession } from '../client/session.js'
import { useSubscription } from '../client/subscription.js'
import { type OptionsTool, useRefinements } from '../client/use-refinements.js'
import { Button, isRepeatClick } from './button.js'
import { Callout } from './callout.js'
import { PlaybookNote } from './playbook-note.js'
import { SafetyNotice } from './safety-notice.js'
import { Suggestion } from './suggestion.js'
import type { ToastText } from './toast.js'
import { UpgradeOffer } from './upgrade-offer.js'
import { Waiting } from './waiting.js'

interface SuggestionListProps {
  tool: OptionsTool
  labelOf(number: number): string
  copiedToast: ToastText
  className?: string
  asked?: string
  afterCopy?(message: string, label: string): ReactNode
}

/** A tool's options, each of which can be reworked, and the way to three more. */
export function SuggestionList({
  tool,
  labelOf,
  className = '',
  afterCopy,
  ...shared
}: SuggestionListProps): ReactNode {
  const { texts, source, free, notice, attempt, rework, more, cancel } = useRefinements(tool)
  const list = useRef<HTMLOListElement>(null)
  const firstNew = useRef<number>(null)
  const isDone = tool.run.phase === 'done'
  const busy = attempt?.error ? undefined : attempt?.place

  // On a wide screen the list scrolls, and would hide what was asked for.
  useEffect(() => {
    if (firstNew.current === null || texts.length <= firstNew.current) return
    const item = list.current?.children[firstNew.current] as HTMLElement | undefined
    firstNew.current = null
    item?.focus({ preventScroll: true })
    item?.scrollIntoView({ block: 'center' })
  }, [texts.length])

  if (texts.length === 0) return null
  const failureAt = (place: number | 'more'): ReactNode =>
    attempt?.place === place && attempt.error && <Failure error={attempt.error} />

  return (
    <>
      {notice && <SafetyNotice notice={notice} />}
      <ol ref={list} className={`space-y-3 ${className}`}>
        {texts.map((text, place) => {
          const label = labelOf(place + 1)
          const state = busy === place ? 'working' : isDone && busy === undefined ? 'ready' : 'unavailable'
          return (
            <li key={`${label} ${text}`} tabIndex={-1} className="space-y-2 outline-none">
              <Suggestion
                {...shared}
                label={label}
                text={text}
                reworker={{ state, cancel, rework: (how, message) => rework(place, how, message) }}
                afterCopy={(message) => afterCopy?.(message, label)}
              />
              {failureAt(place)}
            </li>
          )
        })}
      </ol>
      <PlaybookNote source={source} />
      {failureAt('more')}
      {busy === 'more' && <Waiting status="Writing three more…" onCancel={cancel} />}
      {isDone && busy !== 'more' && (
        <div className="flex flex-wrap items-center justify-between gap-x-3 border-t border-line pt-2">
          <Button
            look="quiet"
            disabled={busy !== undefined}
            className="-ml-2.5 px-2.5! text-air! disabled:opacity-50"
            onClick={(event) => {
              if (isRepeatClick(event)) return
              firstNew.current = texts.length
              void more()
            }}
          >
            <Plus className="size-4" />
            Three more
          </Button>
          <Cost free={free} />
        </div>
      )}
    </>
  )
}

function Cost({ free }: { free: number | undefined }): ReactNode {
  const { user } = useSession()
  const limit = useSubscription().data?.limit
  if (free === undefined || (user && !limit)) return null
  const words = free > 0 ? `${free} free ${free === 1 ? 'rewrite' : 'rewrites'} left` : 'The next rewrite costs a use'
  return <p className="text-sm text-soft">{words}</p>
}

function Failure({ error }: { error: ApiError }): ReactNode {
  if (error.isSafetyStop && error.body.notice) return <SafetyNotice notice={error.body.notice} />
  if (error.isPlanRefusal) return <UpgradeOffer refusal={error} />
  return (
    <Callout
      colour={error.status === 401 ? 'blue' : error.isDeclined ? 'amber' : 'red'}
      role="alert"
      className="wrap-anywhere"
    >
      <strong>{error.message}</strong> Your options are as they were.{' '}
      {error.status === 401 && (
        <Link to="/auth" className="link">
          Sign up free
        </Link>
      )}
    </Callout>
  )
}
