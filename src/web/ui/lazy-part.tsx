import { type ComponentType, lazy, type ReactNode } from 'react'

/** `lazy`, except that a download that fails shows `Missing` and does not take the page down with it. */
export function lazyPart<Props>(
  load: () => Promise<ComponentType<Props>>,
  Missing: () => ReactNode = CouldNotLoad,
): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch(() => Missing) })) as ComponentType<Props>
}

function CouldNotLoad(): ReactNode {
  return (
    <p role="alert" className="p-4 text-center">
      Part of this page did not load. Your text is kept.{' '}
      <button type="button" className="link min-h-11" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  )
}
