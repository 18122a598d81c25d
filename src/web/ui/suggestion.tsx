import { Check, Copy } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { splitAtBlanks } from '../../contract/blanks.js'
import { track } from '../client/analytics.js'
import { rememberSuggested } from '../client/own-output.js'
import { Blank } from './blank.js'
import { Bubble } from './bubble.js'
import { Button } from './button.js'
import { copyText } from './copy-text.js'
import { SaveButton } from './save-button.js'
import { type ToastText, toast, toastError } from './toast.js'

interface SuggestionProps {
  label: string
  /** What a screen reader calls it, where the label does not tell it from the others. */
  name?: string
  text: string
  copiedToast: ToastText
  /** Takes the place of the Save button. */
  action?: ReactNode
}

/** A message ready to send: its blanks are filled in place, and then it is copied. */
export function Suggestion({ label, name = label, text, copiedToast, action }: SuggestionProps): ReactNode {
  const [fills, setFills] = useState<Record<number, string>>({})
  const [wasStopped, setStopped] = useState(false)
  const [copiedText, setCopiedText] = useState<string>()
  useEffect(() => rememberSuggested(text), [text])

  const parts = splitAtBlanks(text).map((part, place) => ({ ...part, place, fill: fills[place]?.trim() }))
  const message = parts.map((part) => part.fill || part.text).join('')
  const firstUnfilled = parts.filter((part) => part.isBlank).findIndex((part) => !part.fill)
  const isCopied = copiedText === message
  const copyLabel = isCopied ? 'Copied' : 'Copy'

  async function copy(form: HTMLFormElement): Promise<void> {
    if (!(await copyText(message, form))) {
      return toastError({ title: 'Failed to copy', text: 'Please copy the text manually.' })
    }
    setCopiedText(message)
    toast(copiedToast)
    track('reply_copied')
  }

  function copyWhenFilled(form: HTMLFormElement): void {
    if (firstUnfilled === -1) return void copy(form)
    setStopped(true)
    form.querySelectorAll('textarea')[firstUnfilled]?.focus()
  }

  return (
    <form
      method="post"
      className="relative origin-bottom-right animate-arrive"
      onSubmit={(event) => {
        event.preventDefault()
        copyWhenFilled(event.currentTarget)
      }}
    >
      <Bubble from="me">
        {parts.map(({ text, isBlank, place }) =>
          isBlank ? (
            <Blank
              key={place}
              name={text.slice(1, -1)}
              value={fills[place] ?? ''}
              onChange={(value) => setFills({ ...fills, [place]: value })}
            />
          ) : (
            text
          ),
        )}
      </Bubble>
      <div className="mt-1.5 flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        <span className="eyebrow">{label}</span>
        <div className="flex gap-1">
          {action ?? <SaveButton label={name} message={message} />}
          <Button type="submit" aria-label={`${copyLabel} ${name}`} className="min-w-26">
            {isCopied ? <Check className="size-4 text-green" /> : <Copy className="size-4" />}
            {copyLabel}
          </Button>
        </div>
      </div>
      {wasStopped && firstUnfilled !== -1 && (
        <div className="mt-1.5 ml-auto flex w-fit items-center gap-3 rounded-field bg-amber-wash px-3 text-sm text-amber">
          <p role="alert">Fill in the yellow blank first.</p>
          <button
            type="button"
            onClick={({ currentTarget }) => currentTarget.form && copy(currentTarget.form)}
            className="min-h-11 shrink-0 font-semibold underline underline-offset-4"
          >
            Copy anyway
          </button>
        </div>
      )}
    </form>
  )
}
