// Link previews cannot show SVG, so this photographs each illustration, and the site's own card, as a JPEG.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { pictureSize } from '../src/contract/articles.js'
import { chromiumPath, launchBrowser } from '../tests/support/browser.js'

const largestBytes = 60_000
const illustrations = new URL('../src/web/public/illustrations/', import.meta.url)
const previews = new URL('../src/web/public/previews/', import.meta.url)

const sources = new Map([['wingnote', new URL('site-preview.html', import.meta.url)]])
for (const file of readdirSync(illustrations).filter((name) => name.endsWith('.svg'))) {
  sources.set(file.replace(/\.svg$/, ''), new URL(file, illustrations))
}

if (!chromiumPath) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.')
mkdirSync(previews, { recursive: true })
const browser = await launchBrowser()
try {
  const page = await browser.newPage({ viewport: pictureSize, colorScheme: 'light', reducedMotion: 'reduce' })
  for (const [name, source] of sources) {
    await page.goto(source.href)
    const picture = await photograph(page, name)
    writeFileSync(new URL(`${name}.jpg`, previews), picture)
    console.log(`${name}.jpg ${Math.round(picture.length / 1000)} kB`)
  }
} finally {
  await browser.close()
}

/** At the best quality that fits. */
async function photograph(page: Page, name: string): Promise<Buffer> {
  if (await page.locator('parsererror').count()) throw new Error(`${name}.svg is not well-formed XML.`)
  for (let quality = 90; quality >= 40; quality -= 5) {
    const picture = await page.screenshot({ type: 'jpeg', quality })
    if (picture.length <= largestBytes) return picture
  }
  throw new Error(`${name} has too much fine detail to fit in ${largestBytes / 1000} kB.`)
}
