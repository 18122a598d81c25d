import type { ReactNode } from 'react'

const sides = {
  them: 'mr-auto max-w-[86%] rounded-bl-md bg-sunk text-ink',
  me: 'ml-auto max-w-[92%] rounded-br-md bg-bubble text-on-bubble',
  draft: 'ml-auto max-w-[86%] rounded-br-md border border-dashed border-edge bg-card text-soft',
}

export function Bubble({ from, children }: { from: keyof typeof sides; children: ReactNode }): ReactNode {
  return (
    <div
      dir="auto"
      className={`w-fit rounded-bubble px-4 py-2.5 text-[1.0625rem] leading-[1.45] whitespace-pre-wrap wrap-anywhere ${sides[from]}`}
    >
      {children}
    </div>
  )
}

/** What the user sent to a tool, shortened to leave room for the answer. */
export function QuotedBubble({ from, text }: { from: 'them' | 'draft'; text: string }): ReactNode {
  return (
    <Bubble from={from}>
      <p className="line-clamp-3">
        <span className="sr-only">{from === 'them' ? 'They wrote: ' : 'Your draft: '}</span>
        {text.trim()}
      </p>
    </Bubble>
  )
}
