import type { ReactNode } from 'react'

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
