import { type ReactNode, useEffect, useRef, useState } from 'react'
import { readDraft } from '../../client/drafts.js'
import type { Progress } from '../../client/intake/intake.js'
import { whyUnread } from '../../client/intake/read-failure.js'
import type { TextField } from '../../client/text-field.js'
import { TextArea } from '../text-area.js'
import { PickFiles } from './pick-files.js'
import { ReadError, ReadProgress } from './read-progress.js'
import { dropTarget, useDroppedFiles } from './use-dropped-files.js'

/** A text area that also takes screenshots, whose words go below whatever is typed. */
export function ProfileField({ field, placeholder }: { field: TextField; placeholder: string }): ReactNode {
  const area = useRef<HTMLDivElement>(null)
  const reads = useRef<{ stop: AbortController; last: Promise<void> }>(undefined)
  const [progress, setProgress] = useState<Progress>()
  const [error, setError] = useState<string>()
  const isDragging = useDroppedFiles(area, bring)
  useEffect(() => () => reads.current?.stop.abort(), [])

  async function read(files: File[], signal: AbortSignal): Promise<void> {
    if (signal.aborted) return
    setError(undefined)
    setProgress({ stage: 'loading' })
    try {
      const { readImageText } = await import('../../client/screenshots/read-screenshots.js')
      const text = await readImageText(files, { signal, onProgress: setProgress })
      field.onChange([readDraft(field.name).trimEnd(), text].filter(Boolean).join('\n\n'))
    } catch (failure) {
      if (signal.aborted) return
      setError(whyUnread(failure))
    }
    setProgress(undefined)
  }

  function bring(files: File[]): void {
    const { stop = new AbortController(), last = Promise.resolve() } = reads.current ?? {}
    reads.current = { stop, last: last.then(() => read(files, stop.signal)) }
  }

  function cancel(): void {
    reads.current?.stop.abort()
    reads.current = undefined
    setProgress(undefined)
    area.current?.focus()
  }

  return (
    <div ref={area} tabIndex={-1} className={`min-w-0 ${isDragging ? dropTarget : 'outline-none'}`}>
      <TextArea
        field={field}
        required
        placeholder={placeholder}
        tray={
          <PickFiles accept="image/*" onFiles={bring}>
            Add screenshots of the profile
          </PickFiles>
        }
      />
      {progress && <ReadProgress progress={progress} onCancel={cancel} />}
      {error && <ReadError message={error} />}
    </div>
  )
}
