import type { ReactNode } from 'react'

/** Labelled values, ruled like the lines of a form. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="divide-y divide-line">{children}</dl>
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex justify-between gap-5 py-3">
      <dt className="shrink-0 text-soft">{label}</dt>
      <dd className="min-w-0 text-right font-semibold wrap-anywhere">{children}</dd>
    </div>
  )
}
