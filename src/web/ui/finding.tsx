import type { ReactNode } from 'react'

/** The message to copy goes after this, so that scrolling never hides it. */
export function Findings({ scrolls, children }: { scrolls?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      tabIndex={scrolls ? 0 : undefined}
      className={`animate-fade space-y-5 ${scrolls ? 'scrolls-in-dialog sm:max-h-[400px]' : ''}`}
    >
      {children}
    </div>
  )
}

/** One titled part of a decoding or of the coach's feedback. */
export function Finding({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1.5 wrap-anywhere">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </div>
  )
}

export function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-5 marker:text-post">
      {[...new Set(items)].map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  )
}
