import type { ReactNode } from 'react'

/** In the rings of a postmark. The list around it gives a screen reader the number. */
export function StepNumber({ number }: { number: number }): ReactNode {
  return (
    <span
      aria-hidden="true"
      className="display grid size-11 shrink-0 -rotate-8 place-items-center rounded-full border-[1.5px] border-post text-xl text-post outline-1 -outline-offset-5 outline-post/60 outline-dashed"
    >
      {number}
    </span>
  )
}

export function Step({ number, title, children }: { number: number; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex gap-4">
      <StepNumber number={number} />
      <div>
        <h3 className="display text-xl text-balance sm:text-2xl">{title}</h3>
        <p className="mt-1 text-soft">{children}</p>
      </div>
    </div>
  )
}
