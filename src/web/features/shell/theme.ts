const storageKey = 'wingnote-theme'

/** Runs in the head, before the first paint, so that a chosen theme never flashes the other. */
export const applySavedTheme = `try{var t=localStorage.getItem('${storageKey}');if(t)document.documentElement.dataset.theme=t}catch(e){}`

/** Switching back to the system's theme forgets the choice, so the page follows the system again. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  const next = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark'
  if (next === system) delete dataset.theme
  else dataset.theme = next
  try {
    if (next === system) localStorage.removeItem(storageKey)
    else localStorage.setItem(storageKey, next)
  } catch {
    // Storage is blocked; the choice lasts as long as the page.
  }
}
