import type { ReactNode } from 'react'

interface ActionRowProps {
  title: string
  /** What pressing the button will do. */
  text: string
  children: ReactNode
}

/** A button with its consequence beside it. */
export function ActionRow({ title, text, children }: ActionRowProps): ReactNode {
  return (
    <div className="flex justify-between gap-x-8 gap-y-3 py-5 max-sm:flex-col sm:items-center sm:*:last:min-w-52">
      <div>
        <h3 className="font-bold">{title}</h3>
        <p className="text-[0.9375rem] text-soft">{text}</p>
      </div>
      {children}
    </div>
  )
}
