import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

const inks = { post: 'bg-post', air: 'bg-air', green: 'bg-green' }

export interface StampDesign {
  icon: LucideIcon
  ink: keyof typeof inks
}

/** An icon on a postage stamp. */
export function Stamp({ icon: Icon, ink }: StampDesign): ReactNode {
  return (
    <span className={`perforated block h-14 w-12 shrink-0 -rotate-3 p-1.5 text-paper ${inks[ink]}`}>
      <span className="grid size-full place-items-center border border-paper/50">
        <Icon className="size-5.5" strokeWidth={1.75} />
      </span>
    </span>
  )
}
