import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react'
import { type ToneId, toneGroups } from '../../../contract/tones.js'
import { coveringRadio } from '../../ui/segments.js'

export const trialTones = toneGroups[0].tones

export function TrialTones({ selected, onSelect }: { selected: ToneId; onSelect(tone: ToneId): void }): ReactNode {
  const group = useRef<HTMLFieldSetElement>(null)

  // A tap that came before the scripts did has sent no event.
  const keepEarlyChoice = useEffectEvent(() => {
    const checked = group.current?.querySelector<HTMLInputElement>(':checked')?.value
    if (checked && checked !== selected) onSelect(checked as ToneId)
  })
  useLayoutEffect(() => keepEarlyChoice(), [])

  return (
    <fieldset ref={group} aria-label="Tone" className="grid grid-cols-4 gap-1 sm:gap-2">
      {trialTones.map(({ id, name, emoji }) => (
        <label
          key={id}
          className="relative flex flex-col items-center rounded-field rounded-br-md border border-line bg-paper py-1.5 text-xs font-semibold transition-colors hover:border-edge has-checked:border-bubble has-checked:bg-bubble has-checked:text-on-bubble min-[23rem]:text-sm"
        >
          <input
            type="radio"
            name="tone"
            value={id}
            checked={selected === id}
            onChange={() => onSelect(id)}
            className={coveringRadio}
          />
          <span aria-hidden="true" className="text-lg">
            {emoji}
          </span>
          {name}
        </label>
      ))}
    </fieldset>
  )
}
