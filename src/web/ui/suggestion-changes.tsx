import { LoaderCircle, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Rework } from '../client/use-refinements.js'
import { Button, isRepeatClick } from './button.js'

const reworks: { how: Rework; label: string }[] = [
  { how: 'shorter', label: 'Shorter' },
  { how: 'less_keen', label: 'Less keen' },
]

/** How the model is asked to change one suggestion. */
export interface Reworker {
  state: 'ready' | 'working' | 'unavailable'
  rework(how: Rework, text: string): Promise<string | undefined>
  cancel(): void
}

interface ChangesProps {
  name: string
  reworker?: Reworker
  onRework(how: Rework): void
  onEdit(): void
  onUndo?(): void
}

export function SuggestionChanges({ name, reworker, onRework, onEdit, onUndo }: ChangesProps): ReactNode {
  const chip = (label: string, onClick: () => void, disabled = false): ReactNode => (
    <Button
      key={label}
      look="quiet"
      aria-label={`${label}: ${name}`}
      disabled={disabled}
      onClick={(event) => isRepeatClick(event) || onClick()}
      className="px-2.5! text-air! disabled:opacity-50"
    >
      {label === 'Undo' && <Undo2 className="size-4 max-[22rem]:hidden" />}
      {label}
    </Button>
  )
  if (reworker?.state === 'working') {
    return (
      <>
        <p role="status" className="flex items-center gap-2 px-2.5 text-sm font-semibold">
          <LoaderCircle className="size-4 animate-spin" />
          Rewriting…
        </p>
        {chip('Cancel', reworker.cancel)}
      </>
    )
  }
  return (
    <>
      {onUndo && chip('Undo', onUndo)}
      {chip('Edit', onEdit)}
      {reworker && reworks.map(({ how, label }) => chip(label, () => onRework(how), reworker.state !== 'ready'))}
    </>
  )
}
