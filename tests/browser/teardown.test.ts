import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { chromiumPath } from '../support/browser.js'
import { closeContext } from '../support/close-context.js'
import { siteForSuite } from './site.js'

describe.skipIf(!chromiumPath)('the end of a browser test (needs Chromium)', () => {
  const site = siteForSuite()

  it('closes a page that is about to be replaced by the next', async () => {
    const page = await site.visit('/about', { serviceWorkers: 'block' })
    // While the page is busy, the next one waits its turn, and the request to close queues up behind it.
    await page.evaluate(`void setTimeout(() => {
      location.assign('/auth')
      for (const until = Date.now() + 1000; Date.now() < until; );
    })`)
    await sleep(700)
    await closeContext(page.context())
    expect(site.browser.contexts()).toEqual([])
  })
})
