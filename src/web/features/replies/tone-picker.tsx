import type { ReactNode } from 'react'
import { type ToneId, toneGroups } from '../../../contract/tones.js'
import { coveringRadio } from '../../ui/segments.js'

interface TonePickerProps {
  selected: ToneId | undefined
  onSelect(tone: ToneId): void
}

/** On a phone each stage is one row that slides sideways, so all four fit on a screen. */
export function TonePicker({ selected, onSelect }: TonePickerProps): ReactNode {
  return (
    <fieldset className="space-y-2">
      <legend className="mb-1.5 font-semibold">Choose a tone</legend>
      {toneGroups.map((group) => (
        <fieldset key={group.label}>
          <legend className="eyebrow">{group.label}</legend>
          <div className="-mx-4 flex snap-x scroll-px-4 gap-2 overflow-x-auto px-4 py-1.5 [scrollbar-width:none] sm:mx-0 sm:grid sm:grid-cols-4 sm:overflow-visible sm:px-0">
            {group.tones.map((tone) => (
              <label
                key={tone.id}
                className="group relative w-[41%] min-w-32 shrink-0 snap-start rounded-field rounded-br-md border border-line bg-paper px-2.5 py-2 transition-colors hover:border-edge has-checked:border-bubble has-checked:bg-bubble has-checked:text-on-bubble sm:w-auto sm:min-w-0"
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
                <span className="block text-[0.8125rem] leading-tight text-soft group-has-checked:text-on-bubble">
                  {tone.intent}
                </span>
              </label>
            ))}
          </div>
        </fieldset>
      ))}
    </fieldset>
  )
}
