import { describe, expect, it } from 'vitest'
import { chromiumPath } from '../support/browser.js'
import { options } from '../support/scripted-engine.js'
import {
  askForReplies,
  button,
  clipboard,
  eventually,
  fillSignUp,
  hasFocus,
  phone,
  sees,
  seesToast,
  siteForSuite,
} from './site.js'

describe.skipIf(!chromiumPath)('replies in a browser (needs Chromium)', () => {
  const site = siteForSuite()

  it('goes from signing up to a copied reply, with the options arriving one by one', async () => {
    site.engine.script.held = true
    const page = await site.visit('/app', { reducedMotion: 'no-preference' })
    await fillSignUp(page, 'sam@example.com')
    await button(page, 'Create Account').click()
    await seesToast(page, 'Registration Successful')

    await askForReplies(page, 'How was your weekend?')
    const call = await site.call()
    expect(call.input).toEqual({ mode: 'tone_reply', messageToReplyTo: 'How was your weekend?', selectedTone: 'witty' })
    expect(await button(page, 'Generating...').isDisabled()).toBe(true)

    const shown = page.getByRole('region', { name: 'Generated Replies' }).getByRole('listitem')
    for (const count of [1, 2, 3]) {
      call.sendOption()
      await eventually(() => shown.count()).toBe(count)
    }
    await eventually(() => shown.last().evaluate((item) => item.getBoundingClientRect().bottom)).toBeLessThan(
      phone.height,
    )

    await button(page, 'Copy Option 3').click()
    expect(await hasFocus(page.getByLabel('Fill in: a day'))).toBe(true)
    await page.keyboard.type('Friday')
    call.finish()
    await button(page, 'Generate Replies').waitFor()
    await button(page, 'Copy Option 3').click()
    await seesToast(page, 'Reply copied to clipboard')
    expect(await clipboard(page)).toBe('Coffee on Friday?')
  })

  it('opens on Say It Better, and sends the optional fields only where they are shown', async () => {
    const page = await site.visitSignedIn('/app')
    await button(page, 'Add About me').click()
    await page.keyboard.type('Nurse')
    await page.getByLabel('What you want to say').fill('drink?')
    await page.keyboard.press('Control+Enter')
    await sees(page, options[0].text)

    await page.getByRole('radio', { name: 'Help Me Craft a Message' }).check()
    await button(page, 'Add What you said before').click()
    await page.keyboard.type('Thursday?')
    await askForReplies(page, 'maybe')

    expect((await site.call(0)).input).toEqual({ mode: 'say_it_better', userInput: 'drink?', aboutMe: 'Nurse' })
    expect((await site.call(1)).input).toMatchObject({ aboutMe: 'Nurse', history: [{ from: 'me', text: 'Thursday?' }] })
  })

  it('says what is missing or too long, cuts nothing and asks the model nothing', async () => {
    const page = await site.visitSignedIn('/app')
    await button(page, 'Generate Replies').click()
    await seesToast(page, 'Please enter what you would like to say')

    await page.getByRole('radio', { name: 'Help Me Craft a Message' }).check()
    expect(await page.getByRole('group', { name: 'Choose a tone' }).getByRole('radio').count()).toBe(15)
    const message = page.getByLabel('Message you received')
    for (const [text, complaint] of [
      [' \u200b', 'Please enter the message you received'],
      ['hey', 'Please select a tone for your reply'],
      ['a'.repeat(4025), 'over the limit of 4,000 characters'],
    ]) {
      await message.fill(text)
      await button(page, 'Generate Replies').click()
      await seesToast(page, complaint)
      expect(await message.inputValue()).toBe(text)
    }
    expect(site.engine.calls).toEqual([])
  })

  it('shows the place in line, and Cancel stops the model', async () => {
    site.engine.script.held = true
    const [first, second] = [await site.visitSignedIn('/app'), await site.visitSignedIn('/app')]
    await askForReplies(first, 'hello')
    const call = await site.call()
    await askForReplies(second, 'hi')
    await sees(second, 'You’re next in line')

    await button(first, 'Cancel').click()
    await eventually(() => call.signal.aborted).toBe(true)
    await sees(second, 'Writing…')
    expect(await first.getByLabel('Message you received').inputValue()).toBe('hello')
  })

  it('serves a visitor on the home page, then offers an account with the message waiting', async () => {
    const page = await site.visit('/')
    await page.getByLabel('Message you received').fill('Any plans?')
    for (const index of [0, 1, 2]) {
      await button(page, 'Generate Replies').click()
      await site.call(index)
      await sees(page, options[0].text)
    }
    await button(page, 'Generate Replies').click()
    await page.getByRole('link', { name: 'Sign up free' }).click()
    await fillSignUp(page, 'trial@example.com')
    await button(page, 'Create Account').click()

    await page.waitForURL('/app')
    expect(await page.getByLabel('Message you received').inputValue()).toBe('Any plans?')
  })
})
