import { ImagePlus } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useHydrated } from '../use-hydrated.js'

export const textButton = 'flex min-h-11 items-center gap-1.5 text-left text-sm font-semibold text-air'

interface PickFilesProps {
  accept: string
  onFiles(files: File[]): void
  children: ReactNode
}

export function PickFiles({ accept, onFiles, children }: PickFilesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <button
        type="button"
        disabled={!useHydrated()}
        onClick={() => input.current?.click()}
        className={`${textButton} noscript:hidden`}
      >
        <ImagePlus className="size-4 shrink-0" />
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])]
          // So that the same file can be picked again.
          target.value = ''
          if (files.length > 0) onFiles(files)
        }}
      />
    </>
  )
}
