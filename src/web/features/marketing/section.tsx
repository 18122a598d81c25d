import type { ReactNode } from 'react'

interface SectionProps {
  eyebrow: string
  title: string
  lead?: ReactNode
  children: ReactNode
}

export function Section({ eyebrow, title, lead, children }: SectionProps): ReactNode {
  return (
    <section className="page">
      <div className="mb-7 flex flex-wrap items-end justify-between gap-x-12 gap-y-3 sm:mb-10">
        <div>
          <p className="eyebrow text-post">{eyebrow}</p>
          <h2 className="headline mt-2">{title}</h2>
        </div>
        {lead && <p className="max-w-sm text-soft">{lead}</p>}
      </div>
      {children}
    </section>
  )
}

/** Goes under any invented conversation, so that nobody takes it for a user's. */
export function ExampleNote({ className = 'text-soft' }: { className?: string }): ReactNode {
  return (
    <p className={`mt-4 text-sm ${className}`}>
      The chats are made up. The answers are what Wingnote gives for them with its built-in writer.
    </p>
  )
}
