import { useSyncExternalStore } from 'react'

const shownMs = 5000
const removedAfterMs = 1_000_000

export interface ToastText {
  title: string
  text?: string
}

interface Toast extends ToastText {
  id: number
  isError: boolean
  isOpen: boolean
  durationMs: number
}

const listeners = new Set<() => void>()
let current: Toast | undefined
let lastId = 0

function set(next: Toast | undefined): void {
  current = next
  for (const listener of listeners) listener()
}

/** Replaces any toast that is showing. */
export function toast(text: ToastText, durationMs = shownMs): void {
  set({ ...text, id: ++lastId, isError: false, isOpen: true, durationMs })
}

export function toastError(text: ToastText): void {
  set({ ...text, id: ++lastId, isError: true, isOpen: true, durationMs: shownMs })
}

export function dismissToast(): void {
  if (!current?.isOpen) return
  const { id } = current
  set({ ...current, isOpen: false })
  setTimeout(() => current?.id === id && set(undefined), removedAfterMs)
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function useCurrentToast(): Toast | undefined {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => undefined,
  )
}
