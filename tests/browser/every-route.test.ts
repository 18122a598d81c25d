import { describe, expect, it } from 'vitest'
import { chromiumPath } from '../support/browser.js'
import { accessibilityFaults, siteForSuite } from './site.js'

const followsTheUser = ['/', '/app', '/decode', '/pricing']
const forVisitors = [
  ...followsTheUser,
  ...['/waitlist', '/auth', '/forgot-password', '/about', '/contact', '/terms', '/privacy', '/cookies'],
  ...['/blog', '/blog/1', '/blog/99', '/no/such/page', '/share'],
  ...['/verify-email', '/reset-password', '/newsletter/confirm', '/unsubscribe'].map((path) => `${path}?token=x`),
]
const forMembers = [...followsTheUser, '/dashboard', '/account', '/subscription-success']

describe.skipIf(!chromiumPath).each([
  ['beta', 320],
  ['paid', 1280],
])('every route in %s mode at %i px (needs Chromium)', (mode, width) => {
  const site = siteForSuite({ WINGNOTE_PLAN_MODE: mode })
  const screen = { viewport: { width, height: 700 } }

  async function expectSound(page, path: string) {
    await page.goto(path, { waitUntil: 'networkidle' })
    await page.locator('h1').waitFor()
    await page.locator('main .animate-spin').first().waitFor({ state: 'hidden' })

    expect(await accessibilityFaults(page)).toEqual([])
    const text = await page.locator('body').innerText()
    expect(/free beta|Free Platform|Completely Free/i.test(text)).toBe(mode === 'beta')
  }

  it.each(forVisitors)('shows a visitor %s, accessibly in both themes and true to the mode', async (path) => {
    await expectSound(await site.newPage(screen), path)
  })

  it.each(forMembers)('shows a member %s, accessibly in both themes and true to the mode', async (path) => {
    await expectSound(await site.visitSignedIn('about:blank', screen), path)
  })
})
