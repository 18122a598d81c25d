import { type ComponentType, type ReactNode, useEffect, useState } from 'react'
import { dismissToast, useCurrentToast } from './toast.js'

/** Fetches the toaster at the first touch, key or toast. A toast waits for it, and its time starts once it shows. */
export function ToastOutlet(): ReactNode {
  const hasToast = useCurrentToast() !== undefined
  const [Toaster, setToaster] = useState<ComponentType>()

  useEffect(() => {
    if (Toaster) return
    const load = async (): Promise<void> => {
      const loaded = await import('./toaster.js').catch(() => undefined)
      setToaster(() => loaded?.Toaster ?? PlainToaster)
    }
    const listening = new AbortController()
    if (hasToast) load()
    for (const event of ['pointerdown', 'keydown']) addEventListener(event, load, { signal: listening.signal })
    return () => listening.abort()
  }, [hasToast, Toaster])

  return Toaster && <Toaster />
}

/** For when the toaster cannot be fetched, which is just when a failure has to be reported. */
function PlainToaster(): ReactNode {
  const toast = useCurrentToast()
  useEffect(() => {
    const timer = toast?.isOpen ? setTimeout(dismissToast, toast.durationMs) : undefined
    return () => clearTimeout(timer)
  }, [toast])

  return (
    toast?.isOpen && (
      <p role="alert" className="fixed top-2 right-14 left-2 z-50 mx-auto max-w-md rounded-field bg-ink p-4 text-paper">
        <strong className="block">{toast.title}</strong> {toast.text}
      </p>
    )
  )
}
