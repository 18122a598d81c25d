import type { ReactNode } from 'react'
import { Bar } from '../../ui/bar.js'
import { type Strength, strengthOf } from './password-strength.js'

const advice: Record<Strength, { percent: number; fill: string; text: string }> = {
  none: { percent: 0, fill: '', text: 'Try three random words.' },
  weak: { percent: 25, fill: 'bg-post', text: 'Easy to guess. Add a word.' },
  fair: { percent: 60, fill: 'bg-amber-bar', text: 'Fair. Longer is stronger.' },
  good: { percent: 100, fill: 'bg-green', text: 'A good length.' },
}

/** Advice only: a weak password is still accepted. */
export function PasswordAdvice({ password = '', email = '' }: { password?: string; email?: string }): ReactNode {
  const { text, ...bar } = advice[strengthOf(password, email)]
  return (
    <div className="-mt-2.5 grid grid-cols-[3.5rem_1fr] items-center gap-2.5 text-sm text-soft">
      <Bar {...bar} />
      <p aria-live="polite">{text}</p>
    </div>
  )
}
