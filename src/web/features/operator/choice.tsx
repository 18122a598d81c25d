import { type ReactNode, useId } from 'react'
import { coveringRadio, segments } from '../../ui/segments.js'

interface ChoiceProps<Value> {
  legend: string
  options: [Value, string][]
  value: Value
  onChange(value: Value): void
}

export function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const name = useId()
  return (
    <fieldset className={`${segments.track} max-sm:w-full max-sm:flex-wrap`}>
      <legend className="sr-only">{legend}</legend>
      {options.map(([option, label]) => (
        <label key={label} className={`${segments.segment} sm:px-4`}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
            className={coveringRadio}
          />
          {label}
        </label>
      ))}
    </fieldset>
  )
}
