import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { toneReplies } from '../../src/web/features/marketing/tone-examples.js'
import { chromiumPath } from '../support/browser.js'
import { button, eventually, fillSignUp, sees, siteForSuite } from './site.js'

const small = { viewport: { width: 320, height: 620 } }
const noScripts = { ...small, javaScriptEnabled: false }

const publicPages = [
  ['/', 'Fair questions'],
  ['/waitlist', 'Two ways to get unstuck'],
  ['/about', 'Empowerment'],
  ['/contact', 'Monday to Friday, 9:00 AM to 5:00 PM GMT'],
  ['/terms', 'governed by United Kingdom law'],
  ['/privacy', 'Information Commissioner’s Office'],
  ['/cookies', 'wingnote_session'],
]

describe.skipIf(!chromiumPath)('the public pages as they ship (needs Chromium)', () => {
  const site = siteForSuite()
  const textOf = async (path: string) => (await site.visit(path, noScripts)).locator('body').innerText()

  it('can be read without JavaScript', async () => {
    const page = await site.newPage(noScripts)
    for (const [path, text] of publicPages) {
      expect((await page.goto(path)).status(), path).toBe(200)
      await sees(page, text)
    }
  })

  it('can be found and explored on a phone with no JavaScript', async () => {
    const page = await site.visit('/waitlist', noScripts)
    expect(await page.getByRole('radio').count()).toBe(15)
    await page.getByRole('radio', { name: 'Witty' }).check()
    await sees(page, toneReplies.witty)
    expect(await page.getByText(toneReplies.supportive).isVisible()).toBe(false)

    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Home', exact: true }).click()
    await page.getByText('Who sees the messages I paste?').click()
    await sees(page, 'They go to no AI company')
  })

  it('shows the beta, labelled examples for reviews, and articles 10, 2 and 9', async () => {
    const page = await site.visit('/')
    await sees(page, 'Free beta:')
    await sees(page, 'Currently in free beta - All features unlocked at no cost')
    await sees(page.locator('section', { hasText: 'Worked examples' }), 'The chats are made up')
    const links = await page.getByRole('article').getByRole('link').all()
    expect(await Promise.all(links.map((link) => link.getAttribute('href')))).toEqual([
      '/blog/10',
      '/blog/2',
      '/blog/9',
    ])
    expect(await page.getByRole('navigation', { name: 'Popular Articles' }).getByRole('link').count()).toBe(4)
  })

  it('loads under 150 kB of gzipped JavaScript on the home page, and none of the waitlist', async () => {
    const page = await site.newPage()
    const loading: Promise<Buffer>[] = []
    page.on('response', (response) => response.url().endsWith('.js') && loading.push(response.body()))
    await page.goto('/', { waitUntil: 'networkidle' })
    await button(page, 'Generate Replies').click({ trial: true })

    const scripts = await Promise.all(loading)

    expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(150_000)
    expect(scripts.join()).toContain('Try it now')
    expect(scripts.join()).not.toContain('Join Free Waitlist')
  })

  it('makes the legal statements, and names no service that is not set up', async () => {
    const [terms, privacy, cookies] = [await textOf('/terms'), await textOf('/privacy'), await textOf('/cookies')]
    for (const statement of [
      'Last updated: May 24, 2024',
      'not directed to people under 16',
      'renew automatically unless cancelled at least 24 hours before the period ends',
      "30 days' notice",
      'Ask, and we will give you our legal name and postal address',
    ]) {
      expect(terms).toContain(statement)
    }
    expect(privacy).toContain('Message content is not kept permanently unless you save it')
    expect(privacy).toContain('your text stays on this server')
    expect(terms + privacy + cookies).not.toMatch(/Stripe|Google|Cookie choices|null|undefined/)
  })

  it('lists every cookie and storage key that a member ends up with', async () => {
    const page = await site.visitSignedIn('about:blank')
    // Held until after the logout, when its 401 must not pass for an expired session.
    const held = []
    await page.route('/api/matches', (route) => void held.push(route), { times: 1 })
    await page.goto('/app')
    await eventually(() => held.length).toBe(1)
    await button(page, 'Menu').click()
    await button(page, 'Logout').click()
    await sees(page, 'Log in or Sign up')
    await held[0].fulfill({ status: 401, json: { code: 'unauthenticated', redirect: '/auth?expired=true' } })
    await fillSignUp(page, 'stores@example.com')
    await button(page, 'Create Account').click()
    await page.getByLabel('What you want to say').fill('fancy a drink')
    await button(page, 'Switch between light and dark').click()
    await page.goto('/cookies')

    const cookies = (await page.context().cookies()).map(({ name }) => name)
    const stored = await page.evaluate(() => Object.keys({ ...localStorage, ...sessionStorage }))
    expect([...cookies, ...stored].sort()).toEqual((await page.getByRole('term').allInnerTexts()).sort())
  })
})
