import { LoaderCircle } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { Button, isRepeatClick } from './button.js'

type BusyButtonProps = ComponentProps<typeof Button> & { isBusy: boolean }

/** Ignores presses while busy. It is not disabled, which would drop the keyboard's place. */
export function BusyButton({ isBusy, onClick, children, ...props }: BusyButtonProps): ReactNode {
  return (
    <Button
      {...props}
      aria-disabled={isBusy || undefined}
      onClick={(event) => (isBusy || isRepeatClick(event) ? event.preventDefault() : onClick?.(event))}
    >
      {isBusy && <LoaderCircle className="size-4 animate-spin" />}
      {children}
    </Button>
  )
}
