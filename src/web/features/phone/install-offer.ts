import { useSyncExternalStore } from 'react'

interface InstallOffer extends Event {
  prompt(): Promise<unknown>
}

const listeners = new Set<() => void>()
let offer: InstallOffer | undefined

function set(next: InstallOffer | undefined): void {
  offer = next
  for (const listener of listeners) listener()
}

/** The browser offers once a page load, before the screen with the hint is open. Held, it shows no bar of its own. */
export function holdInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    set(event as InstallOffer)
  })
  addEventListener('appinstalled', () => set(undefined))
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Opens the browser's own question, where it has offered to install. An offer can be used once. */
export function useInstall(): (() => void) | undefined {
  const held = useSyncExternalStore(
    subscribe,
    () => offer,
    () => undefined,
  )
  return held && (() => void held.prompt().finally(() => set(undefined)))
}
