import type { BrowserContext, Page } from 'playwright-core'
import { vi } from 'vitest'

/** Chromium forgets a request to close a page that is just arriving at a new address, so ask until it has gone. */
const closePage = (page: Page) =>
  vi.waitUntil(
    async () => {
      // Unlike a plain close, this one does not wait, and can be repeated. It fails between two documents.
      await page.close({ runBeforeUnload: true }).catch(() => {})
      return page.isClosed()
    },
    { timeout: 30_000, interval: 50 },
  )

/** `context.close()` alone never returns when a page is in the middle of a navigation. */
export async function closeContext(context: BrowserContext) {
  await Promise.all(context.pages().map(closePage))
  await context.close()
}
