import { describe, expect, it } from 'vitest'
import { chromiumPath } from '../support/browser.js'
import { password } from '../support/test-app.js'
import { button, fillSignUp, openTool, sees, seesToast, siteForSuite } from './site.js'

async function logIn(page, email, secret = password) {
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password', { exact: true }).fill(secret)
  await button(page, 'Login').click()
}

/** Opens a page whose scripts are held back until the returned function is called. */
async function openWithoutScriptsYet(page, path) {
  let release: () => void
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route('/assets/*.js', (route) => released.then(() => route.continue()))
  await page.goto(path, { waitUntil: 'commit' })
  return release
}

describe.skipIf(!chromiumPath)('accounts in a browser (needs Chromium)', () => {
  const site = siteForSuite()

  it('names what is wrong with a sign-up or a login', async () => {
    const { email } = await site.app.signUp()
    const page = await site.visit('/auth')
    await fillSignUp(page, email, 'something else')
    await button(page, 'Create Account').click()
    await sees(page, 'Passwords do not match')

    await page.getByLabel('Confirm Password').fill(password)
    await button(page, 'Create Account').click()
    await seesToast(page, 'Registration failed')

    await page.getByRole('tab', { name: 'Log In' }).click()
    await logIn(page, email, 'not the one')
    await seesToast(page, 'Login failed')
    expect(await page.getByLabel('Email').inputValue()).toBe(email)
  })

  it('keeps typed text through an expired session, and forgets it on logout', async () => {
    const page = await site.visitSignedIn('/app')
    await page.getByLabel('What you want to say').fill('my idea')
    const dialog = await openTool(page, 'Message Coach')
    await dialog.getByLabel('Your draft').fill('my draft')
    site.app.passTime(31 * 24 * 60 * 60 * 1000)
    await button(dialog, 'Analyze Message').click()

    await sees(page, 'Your session has expired. Please log in again.')
    await page.waitForURL('/auth')
    await logIn(page, page.email)
    await seesToast(page, 'Welcome back!')
    await page.locator('[aria-label=Dismiss]').click()
    expect(await dialog.getByLabel('Your draft').inputValue()).toBe('my draft')
    await button(dialog, 'Close').click()
    expect(await page.getByLabel('What you want to say').inputValue()).toBe('my idea')

    await button(page, 'Menu').click()
    await button(page, 'Logout').click()
    await sees(page, 'Log in or Sign up')
    expect(await page.evaluate('JSON.stringify(sessionStorage)')).not.toContain('my idea')
  })

  it('neither sends nor loses a password typed before the scripts arrive', async () => {
    const page = await site.newPage()
    const release = await openWithoutScriptsYet(page, '/auth')
    await fillSignUp(page, 'early@example.com')
    await page.keyboard.press('Enter')
    expect(page.url()).toBe(`${site.app.url}/auth`)

    release()
    await button(page, 'Create Account').click()
    await sees(page, 'Welcome, early@example.com')
  })

  it('keeps a message and a tone chosen before the scripts arrive', async () => {
    const page = await site.newPage()
    const release = await openWithoutScriptsYet(page, '/')
    await page.getByLabel('Message you received').fill('typed early')
    await page.getByRole('radio', { name: 'Curious' }).check()

    release()
    await button(page, 'Generate Replies').click()
    expect((await site.call()).input).toMatchObject({ messageToReplyTo: 'typed early', selectedTone: 'curious' })
  })
})
