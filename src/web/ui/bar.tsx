import type { ReactNode } from 'react'

/** A picture of a number that is also given in words beside it. */
export function Bar({ percent, fill }: { percent: number; fill: string }): ReactNode {
  return (
    <div aria-hidden="true" className="h-2 overflow-hidden rounded-full bg-ink/10">
      <div className={`h-full rounded-full transition-[width] duration-700 ${fill}`} style={{ width: `${percent}%` }} />
    </div>
  )
}
