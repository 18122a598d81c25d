import type { ReactNode } from 'react'

export interface Item {
  name: string
  what: string
  lasts: string
}

/** Things that are kept, and for how long. A list, since a table of sentences cannot fit a phone. */
export function Inventory({ items, areKeys }: { items: Item[]; areKeys?: boolean }): ReactNode {
  return (
    <dl className="divide-y divide-line rounded-field border border-line bg-card px-4 text-base sm:px-6">
      {items.map(({ name, what, lasts }) => (
        <div key={name} className="grid grid-cols-1 gap-x-6 gap-y-1 py-4 sm:grid-cols-[11rem_1fr]">
          <dt className="font-bold sm:row-span-2">{areKeys ? <code>{name}</code> : name}</dt>
          <dd>{what}</dd>
          <dd className="text-[0.9375rem] text-soft">
            <span className="font-semibold">Kept:</span> {lasts}
          </dd>
        </div>
      ))}
    </dl>
  )
}
