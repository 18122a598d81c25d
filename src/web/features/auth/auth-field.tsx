import { Eye, EyeOff } from 'lucide-react'
import { type ComponentProps, type ReactNode, useId, useState } from 'react'
import { Button } from '../../ui/button.js'
import { fieldStyle } from '../../ui/text-area.js'

type AuthFieldProps = ComponentProps<'input'> & { label: string; hint?: string; error?: string }

export function AuthField({ label, hint, error, type, ...input }: AuthFieldProps): ReactNode {
  const id = useId()
  const [isRevealed, setRevealed] = useState(false)
  const isPassword = type === 'password'
  const note = error ?? hint
  return (
    <div>
      <label htmlFor={id} className="mb-1.5 block font-semibold">
        {label}
      </label>
      <div className="relative">
        <input
          {...input}
          id={id}
          type={isRevealed ? 'text' : type}
          required
          autoCapitalize="none"
          spellCheck={false}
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
