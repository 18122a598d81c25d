// Draws the installed app's icons from the favicon. Android cuts a maskable one to a shape of its own, so that one
// is filled to its edges and keeps the mark within the middle.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { launchBrowser } from '../tests/support/browser.js'

const folder = new URL('../src/web/public/', import.meta.url)
const favicon = readFileSync(new URL('favicon.svg', folder), 'utf8')
const maskable = favicon
  .replace('viewBox="0 0 44 44"', 'viewBox="-8 -8 60 60"')
  .replace('width="44" height="44" rx="11"', 'x="-8" y="-8" width="60" height="60"')

const browser = await launchBrowser()
try {
  for (const [name, size, svg] of [
    ['192', 192, favicon],
    ['512', 512, favicon],
    ['maskable-512', 512, maskable],
  ] as const) {
    const page = await browser.newPage({ viewport: { width: size, height: size } })
    await page.setContent(`<body style="margin: 0; display: grid">${svg}`)
    await page.screenshot({ path: fileURLToPath(new URL(`icons/${name}.png`, folder)), omitBackground: true })
  }
} finally {
  await browser.close()
}
