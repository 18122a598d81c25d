import type { ReactNode } from 'react'
import { type Tone, type ToneId, toneGroups } from '../../../contract/tones.js'
import { useLocks } from '../../client/locks.js'
import { LockLabel, LockNote } from '../../ui/plan-lock.js'
import { coveringRadio } from '../../ui/segments.js'

interface TonePickerProps {
  selected: ToneId | undefined
  onSelect(tone: ToneId): void
}

/** On a phone each stage is one row that slides sideways, so all four fit on a screen. */
export function TonePicker({ selected, onSelect }: TonePickerProps): ReactNode {
  const locks = useLocks()
  const lock = selected && locks.ofTone(selected)
  return (
    <fieldset className="space-y-2">
      <legend className="mb-1.5 font-semibold">Choose a tone</legend>
      {toneGroups.map(({ label, tones }) => {
        const chosen = tones.find(({ id }) => id === selected)
        return (
          <fieldset key={label}>
            <legend className="eyebrow">{label}</legend>
            <div className="-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1.5 [scrollbar-width:none] sm:mx-0 sm:grid sm:grid-cols-4 sm:overflow-visible sm:px-0">
              {tones.map((tone) => (
                <ToneCard key={tone.id} tone={tone} selected={selected} onSelect={onSelect} />
              ))}
            </div>
            <div aria-live="polite">
              {chosen && lock && <LockNote name={chosen.name} tier={lock} className="mt-1 mb-1.5" />}
            </div>
          </fieldset>
        )
      })}
    </fieldset>
  )
}

function ToneCard({ tone, selected, onSelect }: TonePickerProps & { tone: Tone }): ReactNode {
  const lock = useLocks().ofTone(tone.id)
  return (
    <label
      className={`group relative flex w-[41%] min-w-32 shrink-0 snap-start flex-col rounded-field rounded-br-md border px-2.5 py-2 transition-colors hover:border-edge has-checked:border-bubble has-checked:bg-bubble has-checked:text-on-bubble sm:w-auto sm:min-w-0 ${lock ? 'border-dashed border-edge/60' : 'border-line bg-paper'}`}
    >
      <input
        type="radio"
        name="tone"
        value={tone.id}
        checked={selected === tone.id}
        onChange={() => onSelect(tone.id)}
        className={coveringRadio}
      />
      <span className="flex gap-1.5 text-[0.9375rem] font-semibold">
        <span aria-hidden="true">{tone.emoji}</span>
        {tone.name}
      </span>
      <span className="text-[0.8125rem] leading-tight text-soft group-has-checked:text-on-bubble">{tone.intent}</span>
      {lock && (
        <span className="mt-auto flex pt-1 text-xs font-semibold text-air group-has-checked:text-on-bubble">
          <LockLabel tier={lock} />
        </span>
      )}
    </label>
  )
}
