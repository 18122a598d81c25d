import { Eye, EyeOff } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { Button } from './button.js'
import { fieldStyle } from './text-area.js'

type FieldProps = ComponentProps<'input'> & {
  label: string
  /** For a box whose purpose is plain from what surrounds it. Screen readers still get the label. */
  isLabelHidden?: boolean
  hint?: string
  /** Takes the hint's place. */
  error?: string
}

/** A one-line input, required unless it says otherwise. `className` goes on the box around it. */
export function Field({ label, isLabelHidden, hint, error, type, className, ...input }: FieldProps): ReactNode {
  const ownId = useId()
  const id = input.id ?? ownId
  const [isRevealed, setRevealed] = useState(false)
  const isPassword = type === 'password'
  const isVerbatim = isPassword || type === 'email' || input.inputMode === 'email'
  const note = error ?? hint
  return (
    <div className={className}>
      <label htmlFor={id} className={isLabelHidden ? 'sr-only' : 'mb-1.5 block font-semibold'}>
        {label}
      </label>
      <div className="relative">
        <input
          required
          {...(isVerbatim && { autoCapitalize: 'none', spellCheck: false })}
          {...input}
          id={id}
          type={isRevealed ? 'text' : type}
          aria-invalid={error !== undefined}
          aria-describedby={note && `${id}-note`}
          className={`${fieldStyle} ${isPassword ? 'pr-13' : ''}`}
        />
        {isPassword && (
          <Button
            look="quiet"
            size="icon"
            aria-label="Show what I typed"
            aria-pressed={isRevealed}
            onClick={() => setRevealed(!isRevealed)}
            className="absolute top-0.75 right-1"
          >
            {isRevealed ? <EyeOff className="size-5 text-soft" /> : <Eye className="size-5 text-soft" />}
          </Button>
        )}
      </div>
      {note && (
        <p
          id={`${id}-note`}
          role={error && 'alert'}
          className={`mt-1.5 text-sm ${error ? 'font-semibold text-red' : 'text-soft'}`}
        >
          {note}
        </p>
      )}
    </div>
  )
}
