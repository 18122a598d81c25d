import { type ReactNode, useEffect, useState } from 'react'
import { Bubble } from './bubble.js'
import { Button } from './button.js'

const slowAfterSeconds = 15

/** The seconds keep counting under reduced motion, so the wait still looks alive. */
export function Waiting({ status, onCancel }: { status: string; onCancel(): void }): ReactNode {
  const seconds = useSecondsShown()
  return (
    <div className="animate-fade">
      <Bubble from="me">
        <span aria-hidden="true" className="flex h-6 items-center gap-1.5 px-1">
          {[0, 150, 300].map((delay) => (
            <span
              key={delay}
              style={{ animationDelay: `${delay}ms` }}
              className="size-2 animate-typing rounded-full bg-on-bubble opacity-55"
            />
          ))}
        </span>
      </Bubble>
      <div className="mt-1.5 flex items-center justify-end gap-3">
        <p aria-hidden="true" className="text-right text-sm text-soft">
          <span className="font-semibold text-ink">{status}</span> <span className="tabular-nums">{seconds}s</span>
        </p>
        <Button onClick={onCancel} className="min-w-26">
          Cancel
        </Button>
      </div>
      <div className="airmail mt-3 h-1.5 animate-in-transit rounded-full" />
      {seconds >= slowAfterSeconds && (
        <p className="mt-2 text-center text-sm text-soft">Still working. Nobody minds a reply that took a minute.</p>
      )}
    </div>
  )
}

function useSecondsShown(): number {
  const [seconds, setSeconds] = useState(0)
  useEffect(() => {
    const since = Date.now()
    const timer = setInterval(() => setSeconds(Math.round((Date.now() - since) / 1000)), 1000)
    return () => clearInterval(timer)
  }, [])
  return seconds
}
