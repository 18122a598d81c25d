import { type ReactNode, useId } from 'react'

interface PanelProps {
  title: string
  /** The figure that matters most, and what it counts. */
  figure: string
  caption: string
  children: ReactNode
}

export function Panel({ title, figure, caption, children }: PanelProps): ReactNode {
  const id = useId()
  return (
    <section aria-labelledby={id} className="card min-w-0 p-5">
      <h3 id={id} className="eyebrow">
        {title}
      </h3>
      <p className="mt-1 mb-2 text-sm text-soft">
        <span className="display mr-1 text-4xl text-ink">{figure}</span> {caption}
      </p>
      {children}
    </section>
  )
}
