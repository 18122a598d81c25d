import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'

export function PageSpinner(): ReactNode {
  return (
    <div role="status" className="grid h-[60svh] place-items-center">
      <LoaderCircle className="size-8 animate-spin text-post" />
      <span className="sr-only">Loading</span>
    </div>
  )
}
