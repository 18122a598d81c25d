import type { ReactNode } from 'react'

/** A card with the airmail stripe all the way round. `className` lays out what is inside. */
export function Envelope({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className="rounded-card bg-card shadow-card">
      <div className="airmail rounded-card p-1.5 sm:p-2">
        <div className={`relative rounded-[1.1rem] bg-card p-5 sm:p-10 ${className}`}>{children}</div>
      </div>
    </div>
  )
}
