import { Tooltip as Radix } from 'radix-ui'
import type { ReactNode } from 'react'

/** Goes round tooltips that are neighbours: once one has shown, the next shows without the wait. */
export function TooltipGroup({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Provider delayDuration={700} skipDelayDuration={300}>
      {children}
    </Radix.Provider>
  )
}

/** Names a button that has only an icon. Too heavy for the frame and the home page. */
export function Tooltip({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Content
        side="left"
        sideOffset={4}
        className="z-10 animate-fade rounded-lg bg-ink px-2.5 py-1.5 text-sm font-semibold text-paper"
      >
        {text}
      </Radix.Content>
    </Radix.Root>
  )
}
