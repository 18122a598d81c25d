import { describe, expect, it } from 'vitest'
import { createEngine } from '../../src/engine/create-engine.js'
import { builtInWriter } from '../../src/engine/writers/built-in/built-in-writer.js'
import { chromiumPath } from '../support/browser.js'
import { scriptedModel } from '../support/scripted-model.js'
import { accessibilityFaults, askForReplies, button, sees, siteForSuite } from './site.js'

describe.skipIf(!chromiumPath)('the playbook on the page (needs Chromium)', () => {
  const { model } = scriptedModel({ lines: ['Did Derek fix it?', 'Has Derek fixed it?', 'So did Derek fix it?'] })
  const site = siteForSuite({}, { engine: createEngine(builtInWriter(model)) })
  const fromThePlaybook = 'From our playbook'

  it('says which lines are ready-written, and asks what to say where it has no close match', async () => {
    const page = await site.visitSignedIn('/app')
    await askForReplies(page, 'The flange on the left is still the wrong gauge per Derek')
    await sees(page, fromThePlaybook)
    expect(await accessibilityFaults(page)).toEqual([])

    await page.getByLabel('What you would like to say').fill('ask if Derek fixed it')
    await button(page, 'Write it for me').click()
    await sees(page, 'Has Derek fixed it?')
    expect(await page.getByText(fromThePlaybook).count()).toBe(0)
  })

  async function replyAfter(earlier: string) {
    const page = await site.visitSignedIn('/app')
    await page.getByRole('radio', { name: 'Help Me Craft a Message' }).check()
    const chat = [`Sam: ${earlier}`, 'Jo: ha, we will see', 'Sam: how was your weekend?']
    const buffer = Buffer.from(chat.map((line, place) => `18/03/2025, 14:5${place} - ${line}`).join('\n'))
    await page.locator('input[type=file]').first().setInputFiles({ name: 'chat.txt', mimeType: 'text/plain', buffer })
    await button(page, 'Jo').click()
    await button(page, 'Generate Replies').click()
    return page
  }

  it('shows the earlier turn that stopped it, and leaves that out from then on', async () => {
    const page = await replyAfter('I will kill you')
    await sees(page, 'The warning is about this earlier message')
    expect(await accessibilityFaults(page)).toEqual([])
    await button(page, 'Leave it out and try again').click()
    await button(page, 'Copy Option 3').waitFor()

    const again = page.waitForResponse('**/api/generate-replies')
    await button(page, 'Generate Replies').click()
    expect((await again).status()).toBe(200)
  })

  it('offers no such way past an age under 18', async () => {
    const page = await replyAfter("I'm 16 btw")
    await sees(page, 'For adults only')
    expect(await button(page, 'Leave it out and try again').count()).toBe(0)
  })
})
