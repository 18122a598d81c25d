import { ImagePlus } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useHydrated } from '../use-hydrated.js'

export const textButton = 'flex min-h-11 items-center gap-1.5 text-left text-sm font-semibold text-air'

interface PickFilesProps {
  accept: string
  onFiles(files: File[]): void
  children: ReactNode
}

/** For a text area's tray. */
export function PickFiles({ accept, onFiles, children }: PickFilesProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <button
        type="button"
        disabled={!useHydrated()}
        onClick={() => input.current?.click()}
        className={`${textButton} w-full gap-2 rounded-[inherit] px-4 py-1.5 transition-colors hover:bg-sunk focus-visible:-outline-offset-1`}
      >
        <ImagePlus className="size-5 shrink-0" />
        {children}
        <span aria-hidden="true" className="ml-auto hidden font-normal text-soft @[26rem]:inline">
          Never uploaded
        </span>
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
