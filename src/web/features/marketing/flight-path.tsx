import type { ReactNode } from 'react'

/** A paper plane, and the loop it flew. */
export function FlightPath({ className }: { className: string }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 480 150"
      fill="none"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      className={className}
    >
      <path
        d="M4 54c62 4 92 76 178 78 74 2 108-74 62-84-44-9-58 60 10 78 52 14 108-14 146-54"
        strokeDasharray="2 9"
        className="stroke-edge"
      />
      <path d="m472 10-62 38 4 20 12-10z" className="fill-post stroke-ink" />
      <path d="M472 10 388 34l22 14zM472 10l-52 44 28 14z" className="fill-card stroke-ink" />
    </svg>
  )
}
