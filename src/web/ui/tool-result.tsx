import { type ReactNode, useEffect, useRef } from 'react'
import type { ToolRun } from '../client/tool-run.js'
import { Button } from './button.js'
import { Callout } from './callout.js'
import { FlaggedTurn } from './flagged-turn.js'
import { droppedTurnsNote, runStatus } from './run-status.js'
import { SafetyNotice } from './safety-notice.js'
import { ResultDraft } from './suggestion-work.js'
import { UpgradeOffer } from './upgrade-offer.js'
import { Waiting } from './waiting.js'

interface ToolResultProps {
  tool: { run: ToolRun; draftName: string; cancel(): void; leaveOutFlagged?(): void }
  label: string
  working: string
  onRetry(): void
  /** Shown in place of the usual account of a failure. */
  failure?: ReactNode
  children: ReactNode
}

/** What every tool shows around its answer: the warning, the wait, the failure. */
export function ToolResult({ tool, label, working, onRetry, failure, children }: ToolResultProps): ReactNode {
  const { run } = tool
  const section = useRef<HTMLElement>(null)
  const shownAttempt = useRef(0)
  const status = runStatus(run, working)
  const dropped = run.answer?.droppedTurns

  useEffect(() => {
    if (run.phase === 'idle' || run.isReopened || !section.current) return
    // The button that was pressed is now disabled or gone. Moving focus also puts a phone's keyboard away.
    if (run.attempt !== shownAttempt.current || run.phase === 'cancelled')
      section.current.focus({ preventScroll: true })
    shownAttempt.current = run.attempt
    // Someone who has moved on, to a blank or back to the form, is left where they are.
    if (document.activeElement === section.current) bringIntoView(section.current)
  }, [run.phase, run.attempt, run.isReopened])

  // Someone who comes back to a page that the phone had closed was looking at its results.
  useEffect(() => {
    if (section.current && wasRelaunched()) section.current.scrollIntoView({ block: 'start' })
  }, [])

  return (
    <>
      <p role="status" className="sr-only">
        {status}
      </p>
      {run.phase !== 'idle' && (
        <section ref={section} tabIndex={-1} aria-label={label} className={`outline-none ${room(run)}`}>
          <div key={run.attempt} className="flex flex-col gap-4">
            {run.notice && <SafetyNotice notice={run.notice} />}
            {run.notice?.flagged && tool.leaveOutFlagged && (
              <FlaggedTurn {...run.notice.flagged} onLeaveOut={tool.leaveOutFlagged} />
            )}
            {run.error?.isDeclined && (
              <Callout colour="amber" role="alert" className="wrap-anywhere">
                <strong>{run.error.message}</strong> Your text is still in the box.
              </Callout>
            )}
            <ResultDraft value={tool.draftName}>{children}</ResultDraft>
            {run.phase === 'pending' && <Waiting status={status} onCancel={tool.cancel} />}
            {run.phase === 'cancelled' && <p className="text-center text-sm text-soft">{status}</p>}
            {run.phase === 'failed' && (failure || <Failure run={run} onRetry={onRetry} />)}
            {dropped ? <Callout colour="amber">{droppedTurnsNote(dropped)}</Callout> : null}
          </div>
        </section>
      )}
    </>
  )
}

function Failure({ run: { error, notice }, onRetry }: { run: ToolRun; onRetry(): void }): ReactNode {
  if (error?.isDeclined) return null
  if (error?.isSafetyStop) {
    return error.message !== notice?.text && <p className="text-center text-sm text-soft">{error.message}</p>
  }
  if (error?.isPlanRefusal) return <UpgradeOffer refusal={error} />
  return (
    <div className="rounded-field border border-line bg-card p-4 wrap-anywhere">
      <p className="font-semibold text-red">{error?.message}</p>
      <div className="mt-2 flex items-center justify-between gap-3">
        <p className="text-sm text-soft">Your text is still in the box.</p>
        <Button onClick={onRetry}>Try again</Button>
      </div>
    </div>
  )
}

/** A wait reserves room, so that it can scroll to the top. A warning or a failure stops below any toast. */
function room({ phase, notice, error }: ToolRun): string {
  if (phase === 'pending') return 'min-h-[min(65svh,28rem)] lg:min-h-72 lg:scroll-mt-8'
  if (error?.isDeclined) return 'scroll-mt-38 sm:scroll-mt-52'
  return phase === 'done' && !notice ? 'lg:scroll-mt-8' : 'scroll-mt-28'
}

let hasShownResults = false

/** True once, and only while the page is the one that the browser loaded. */
function wasRelaunched(): boolean {
  const isFirst = !hasShownResults
  hasShownResults = true
  return isFirst && performance.getEntriesByType('navigation')[0]?.name === location.href
}

function bringIntoView(element: HTMLElement): void {
  const { top, bottom } = element.getBoundingClientRect()
  if (
    top >= Number.parseFloat(getComputedStyle(element).scrollMarginTop) &&
    top < innerHeight / 2 &&
    bottom < innerHeight
  )
    return
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches
  element.scrollIntoView({ block: 'start', behavior: isCalm ? 'auto' : 'smooth' })
}
