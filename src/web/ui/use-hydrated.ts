import { useSyncExternalStore } from 'react'

const neverChanges = () => (): void => {}

export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
}
