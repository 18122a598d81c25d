/** A two-way switch, shared by the reply modes (radio buttons) and the sign-in tabs. */
export const segments = {
  track: 'flex gap-1 rounded-[1.625rem] bg-sunk p-1',
  segment:
    'relative flex min-h-11 flex-auto cursor-pointer items-center justify-center rounded-bubble px-2.5 text-center text-sm leading-tight font-semibold text-soft transition-colors hover:text-ink has-checked:bg-ink has-checked:text-paper aria-selected:bg-ink aria-selected:text-paper sm:text-[0.9375rem]',
}

/** A radio button stretched unseen over its label, so that the focus ring is the label's shape. */
export const coveringRadio = 'absolute inset-0 size-full cursor-pointer appearance-none rounded-[inherit]'
