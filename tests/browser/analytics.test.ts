import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { chromiumPath } from '../support/browser.js'
import { password } from '../support/test-app.js'
import { logIn } from './account-steps.js'
import {
  accessibilityFaults,
  askForReplies,
  button,
  eventually,
  fillSignUp,
  hasFocus,
  openTool,
  sees,
  seesToast,
  siteForSuite,
} from './site.js'

const id = 'G-TEST123'
/** Like Google's script, it sets cookies and takes only commands that are `arguments`. */
const standIn = `
  document.cookie = '_ga=1; Path=/'
  document.cookie = '_ga_TEST123=1; Path=/'
  const take = (command) => Array.isArray(command) || toGoogle([...command])
  dataLayer.forEach(take)
  dataLayer.push = take`

const banner = (page: Page) => page.getByRole('region', { name: 'Analytics cookies' })
const isDisabled = (page: Page) => page.evaluate(`window['ga-disable-${id}']`)
const googleCookies = async (page: Page) => (await page.context().cookies()).filter(({ name }) => /^_ga/.test(name))
const followFooter = (page: Page, path: string) => page.locator(`footer a[href="${path}"]`).first().click()

/** Answers every outside request inside the browser, so that none leaves the machine. */
async function watchGoogle(page: Page) {
  const requests: string[] = []
  const commands = []
  await page.exposeFunction('toGoogle', (command) => commands.push(command))
  await page.route(/^https:/, (route) => {
    requests.push(route.request().url())
    return route.fulfill({ contentType: 'text/javascript', body: standIn })
  })
  const events = () => commands.filter(([kind]) => kind === 'event').map(([, name, details]) => ({ name, ...details }))
  const paths = () =>
    events().flatMap((event) => (event.name === 'page_view' ? new URL(event.page_location).pathname : []))
  return { requests, commands, events, paths }
}

describe.skipIf(!chromiumPath)('analytics with an id (needs Chromium)', () => {
  const site = siteForSuite({ WINGNOTE_GA_ID: id })

  async function visit(path: string) {
    const page = await site.newPage()
    const google = await watchGoogle(page)
    await page.goto(path)
    return { page, google }
  }

  it('loads nothing before consent or after a refusal, and leaves the submit button in reach', async () => {
    const { page, google } = await visit('/app')
    await fillSignUp(page, 'private@example.com')
    await button(page, 'Create Account').click()
    await page.getByRole('radio', { name: 'Help Me Craft a Message' }).check()
    await page.evaluate('scrollTo(0, 0)')
    const [submit, question] = [await button(page, 'Generate Replies').boundingBox(), await banner(page).boundingBox()]
    expect(submit.y + submit.height).toBeLessThanOrEqual(question.y)
    expect(await accessibilityFaults(page)).toEqual([])

    await button(page, 'Reject').click()
    await page.reload({ waitUntil: 'networkidle' })
    expect(await banner(page).count()).toBe(0)
    expect(google.requests).toEqual([])
  })

  it('reports the seven events, with nothing that was typed', async () => {
    const { page, google } = await visit('/app?from=secret')
    await button(page, 'Accept').click()
    await fillSignUp(page, 'secret@example.com')
    await button(page, 'Create Account').click()
    await askForReplies(page, 'a secret')
    await sees(page, 'Your answer is ready.')
    await button(page, 'Copy Option 1').click()
    await seesToast(page, 'Copied!')
    for (const title of ['Conversation Starters', 'Message Coach', 'Message Decoder']) {
      const dialog = await openTool(page, title)
      await dialog.getByRole('textbox').first().fill('a secret')
      await page.keyboard.press('Control+Enter')
      await sees(dialog, 'Your answer is ready.')
      await button(dialog, 'Close').click()
    }
    await page.request.post('/api/logout')
    await page.goto('/auth?expired=true')
    await page.getByLabel('Email', { exact: true }).fill('secret@example.com')
    await page.getByLabel('Password', { exact: true }).fill(password)
    await eventually(google.paths).toEqual(['/app', '/auth'])
    await button(page, 'Login').click()
    await eventually(google.paths).toEqual(['/app', '/auth', '/app'])

    const tracked = google.events().filter(({ name }) => name !== 'page_view')
    expect(tracked.map(({ name }) => name)).toEqual([
      'user_signup',
      'reply_generated',
      'reply_copied',
      'conversation_starter',
      'message_coach',
      'message_decoded',
      'user_login',
    ])
    expect(tracked[1]).toEqual({
      name: 'reply_generated',
      mode: 'tone_reply',
      tone: 'witty',
      user_type: 'authenticated',
      page_location: `${site.app.url}/app`,
      page_title: 'Reply Generator | Wingnote',
      page_referrer: '',
    })
    expect(google.commands).toContainEqual(['consent', 'update', { analytics_storage: 'granted' }])
    expect(JSON.stringify(google.commands)).not.toMatch(/secret|expired/)
  })

  it('reports a sign-up and a login only when they succeed', async () => {
    const { email } = await site.app.signUp()
    const { page, google } = await visit('/auth')
    const accountEvents = () => google.events().flatMap(({ name }) => (name.startsWith('user_') ? name : []))
    await button(page, 'Accept').click()
    await fillSignUp(page, email)
    await button(page, 'Create Account').click()
    await seesToast(page, 'Registration failed')
    await page.getByRole('tab', { name: 'Log In' }).click()
    await logIn(page, email, 'not the one')
    await seesToast(page, 'Login failed')
    await logIn(page, email)
    await eventually(google.paths).toEqual(['/auth', '/app'])
    expect(accountEvents()).toEqual(['user_login'])

    await page.getByLabel('What you want to say').fill('hello')
    await button(page, 'Menu').click()
    await button(page, 'Logout').click()
    await fillSignUp(page, 'newcomer@example.com')
    await button(page, 'Create Account').click()
    await eventually(accountEvents).toEqual(['user_login', 'user_signup'])
  })

  it('reports no unknown path as typed, and stops and forgets when consent is withdrawn', async () => {
    const { page, google } = await visit('/my-secret')
    await button(page, 'Accept').click()
    await eventually(google.paths).toEqual(['/not-found'])
    await page.goto('/blog/07700900123')
    await eventually(google.paths).toHaveLength(2)
    await followFooter(page, '/privacy')
    await eventually(google.paths).toEqual(['/not-found', '/not-found', '/privacy'])
    expect(google.events().at(-1).page_title).toBe(await page.title())
    expect(JSON.stringify(google.commands)).not.toMatch(/secret|07700/)
    expect(await googleCookies(page)).toHaveLength(2)

    await page
      .locator('footer')
      .getByRole('button', { name: /cookie/i })
      .click()
    await eventually(() => hasFocus(banner(page))).toBe(true)
    await button(page, 'Reject').click()
    await eventually(() => googleCookies(page)).toEqual([])
    expect(await isDisabled(page)).toBe(true)
    await followFooter(page, '/terms')
    await page.waitForURL('/terms', { waitUntil: 'networkidle' })
    expect(google.paths()).toHaveLength(3)
  })

  it('keeps away from pages with tokens, even when Back leads to one', async () => {
    const { page, google } = await visit('/verify-email?token=secret')
    await button(page, 'Accept').click()
    for (const path of ['/newsletter/confirm', '/unsubscribe', '/reset-password']) {
      await page.goto(`${path}?token=secret`, { waitUntil: 'networkidle' })
    }
    expect(google.requests).toEqual([])

    await followFooter(page, '/privacy')
    await eventually(google.paths).toEqual(['/privacy'])
    expect(await isDisabled(page)).toBe(false)
    await page.goBack()
    await page.goForward()
    expect(await isDisabled(page)).toBe(true)

    await page.goto('/terms', { referer: `${site.app.url}/reset-password?token=secret` })
    await eventually(google.paths).toEqual(['/privacy', '/terms'])
    expect(google.events().at(-1).page_referrer).toBe(`${site.app.url}/`)
    expect(JSON.stringify(google.commands)).not.toMatch(/secret|reset-password/)
  })
})

describe.skipIf(!chromiumPath)('analytics without an id (needs Chromium)', () => {
  const site = siteForSuite()

  it('asks nothing, loads nothing and lets the page reach no Google host', async () => {
    const page = await site.newPage()
    const google = await watchGoogle(page)
    const response = await page.goto('/', { waitUntil: 'networkidle' })
    expect(response.headers()['content-security-policy']).not.toContain('google')
    expect(await banner(page).count()).toBe(0)
    expect(google.requests).toEqual([])
  })
})
