import { describe, expect, it, onTestFinished } from 'vitest'
import { chromiumPath, launchBrowser } from '../support/browser.js'
import { startCommand } from '../support/command.js'
import { makeFolder, removeFolder } from '../support/data-folder.js'
import { tinyModel, tinyModelDir } from '../support/tiny-model.js'
import { askForReplies, button, fillSignUp, phone } from './site.js'

describe.skipIf(!chromiumPath || !tinyModel)('the whole product (needs Chromium and the model hub)', () => {
  it('goes from `wingnote serve` to three replies from a real model, and stops cleanly', {
    timeout: 300_000,
  }, async () => {
    const folder = makeFolder()
    const server = startCommand(['serve'], { WINGNOTE_MODEL: tinyModel, WINGNOTE_MODEL_DIR: tinyModelDir }, folder)
    const browser = await launchBrowser()
    onTestFinished(async () => {
      await browser.close()
      server.child.kill()
      await server.finished
      removeFolder(folder)
    })

    const page = await browser.newPage({ baseURL: await server.address(), viewport: phone, reducedMotion: 'reduce' })
    await page.goto('/app')
    await fillSignUp(page, 'sam@example.com')
    await button(page, 'Create Account').click()
    await expect.poll(async () => (await page.request.get('/readyz')).status(), { timeout: 180_000 }).toBe(200)

    await askForReplies(page, 'My neighbour has taken up the bagpipes')
    await button(page, 'Copy Option 3').waitFor({ timeout: 120_000 })
    expect(await page.getByRole('region', { name: 'Generated Replies' }).getByRole('listitem').count()).toBe(3)

    await browser.close()
    server.child.kill('SIGTERM')
    const { code, stdout, stderr } = await server.finished
    expect(code).toBe(0)
    expect(stdout + stderr).not.toContain('bagpipes')
  })
})
