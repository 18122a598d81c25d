import type { ReactNode } from 'react'
import { WingMark } from './wordmark.js'

interface WorkbenchProps {
  form: ReactNode
  wider: 'form' | 'answer'
  isIdle: boolean
  /** What the empty side says will appear there. */
  promise: string
  children: ReactNode
}

/** A form and its answer: side by side on a wide screen, one under the other on a phone. */
export function Workbench({ form, wider, isIdle, promise, children }: WorkbenchProps): ReactNode {
  return (
    <div
      className={`grid grid-cols-1 lg:gap-6 ${wider === 'form' ? 'lg:grid-cols-[7fr_5fr]' : 'lg:grid-cols-[5fr_7fr]'}`}
    >
      <div className="card -mx-4 min-w-0 self-start p-4 max-sm:rounded-none max-sm:border-x-0 sm:mx-0 sm:p-6">
        {form}
      </div>
      <div
        className={`relative min-w-0 lg:rounded-card lg:border lg:border-line lg:p-6 ${isIdle ? 'dotted' : 'max-lg:mt-6 lg:bg-card lg:shadow-card'}`}
      >
        {isIdle && (
          <div className="hidden h-full max-h-112 flex-col items-center justify-center gap-4 text-center lg:flex">
            <WingMark className="size-14 text-line" />
            <p className="display max-w-64 text-xl font-normal text-soft">{promise}</p>
          </div>
        )}
        {children}
      </div>
    </div>
  )
}
