import { useSyncExternalStore } from 'react'

// Typed text lives in sessionStorage, so it outlasts a reload or a trip to log in, but not the tab.
const storageKey = 'wingnote-drafts'
const listeners = new Set<() => void>()
let drafts: Record<string, string> | undefined

function readDrafts(): Record<string, string> {
  try {
    drafts ??= { ...JSON.parse(sessionStorage.getItem(storageKey) ?? '{}') }
  } catch {
    drafts = {}
  }
  return drafts ?? {}
}

function writeDrafts(next: Record<string, string>): void {
  drafts = next
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(next))
  } catch {
    // Storage is blocked or full; the text still lasts as long as the page.
  }
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const readDraft = (name: string): string => readDrafts()[name] ?? ''

export const writeDraft = (name: string, text: string): void => writeDrafts({ ...readDrafts(), [name]: text })

export function useDraft(name: string): [string, (text: string) => void] {
  const text = useSyncExternalStore(
    subscribe,
    () => readDraft(name),
    () => '',
  )
  return [text, (next) => writeDraft(name, next)]
}

/** Forgets the drafts whose names start with `prefix`: all of them by default. */
export function clearDrafts(prefix = ''): void {
  writeDrafts(Object.fromEntries(Object.entries(readDrafts()).filter(([name]) => !name.startsWith(prefix))))
}

/** Keeps what a visitor typed, or this user before their session expired. Another user's text is forgotten. */
export function claimDrafts(userId: number): void {
  const owner = String(userId)
  const kept = readDrafts()
  if (kept.owner !== owner) writeDrafts(kept.owner ? { owner } : { ...kept, owner })
}
