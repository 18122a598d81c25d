import { useSyncExternalStore } from 'react'

export type Choice = 'granted' | 'denied'

const storageKey = 'wingnote-consent'
const listeners = new Set<() => void>()
/** Where storage is blocked or full, the choice lasts as long as the page. */
let unsaved: Choice | undefined

export function readChoice(): Choice | undefined {
  try {
    const saved = unsaved ?? localStorage.getItem(storageKey)
    return saved === 'granted' || saved === 'denied' ? saved : undefined
  } catch {
    return undefined
  }
}

export function saveChoice(choice: Choice): void {
  try {
    localStorage.setItem(storageKey, choice)
    unsaved = undefined
  } catch {
    unsaved = choice
  }
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  // A choice made in another tab holds here too.
  addEventListener('storage', listener)
  return () => {
    listeners.delete(listener)
    removeEventListener('storage', listener)
  }
}

export const useChoice = (): Choice | undefined => useSyncExternalStore(subscribe, readChoice)
