import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { makeFolder, removeFolder } from '../support/data-folder.js'
import { startTestApp, type TestApp } from '../support/test-app.js'

const build = makeFolder()
const script = 'export const words = "hello"\n'.repeat(200)
let app: TestApp
const open = (path: string, init?) => app.visitor().send(path, init)

beforeAll(async () => {
  const staticDir = join(build, 'client')
  mkdirSync(join(staticDir, 'assets'), { recursive: true })
  writeFileSync(join(staticDir, 'assets/app-1a2b.js'), script)
  writeFileSync(join(staticDir, 'robots.txt'), 'User-agent: *')
  writeFileSync(join(build, 'private.txt'), 'not for visitors')
  const render = async (_request, { nonce, hasSessionCookie }) =>
    new Response(`<script nonce="${nonce}">ours()</script><script>smuggled()</script>${hasSessionCookie}`, {
      headers: { 'Content-Type': 'text/html' },
    })
  app = await startTestApp({ pages: { staticDir, render } })
})
afterAll(async () => {
  await app.close()
  removeFolder(build)
})

it('gives each rendered page a fresh nonce, the only way for an inline script to run', async () => {
  const page = await open('/app?from=mail')
  const [, nonce] = /nonce="(.+?)"/.exec(await page.text())

  expect(page.headers.get('Content-Security-Policy')).toContain(
    `script-src 'self' 'wasm-unsafe-eval' 'nonce-${nonce}';`,
  )
  expect(page.headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'")
  expect(page.headers.get('X-Content-Type-Options')).toBe('nosniff')
  expect(await (await open('/app?from=mail')).text()).not.toContain(nonce)
})

it.each(['gzip', 'identity'])(
  'serves a page again as %s, allowing by hash only the scripts that were ours',
  async (encoding) => {
    await open('/about')
    const again = await open('/about', { headers: { 'Accept-Encoding': encoding } })

    expect(await again.text()).toBe('<script>ours()</script><script>smuggled()</script>false')
    expect(again.headers.get('Content-Encoding') ?? 'identity').toBe(encoding)
    expect(again.headers.get('Cache-Control')).toBe('no-cache')
    const hash = createHash('sha256').update('ours()').digest('base64')
    expect(again.headers.get('Content-Security-Policy')).toContain(`'wasm-unsafe-eval' 'sha256-${hash}';`)
    expect(await (await (await app.signUp()).send('/about')).text()).toMatch(/true$/)
  },
)

it('serves an asset compressed and for good, and other files for revalidation', async () => {
  const asset = await open('/assets/app-1a2b.js')
  expect(await asset.text()).toBe(script)
  expect(asset.headers.get('Content-Encoding')).toBe('gzip')
  expect(asset.headers.get('Cache-Control')).toContain('immutable')

  const robots = await open('/robots.txt')
  expect([await robots.text(), robots.headers.get('Cache-Control')]).toEqual(['User-agent: *', 'no-cache'])
})

it.each([
  ['GET', '/assets/old-build.js'],
  ['GET', '/api/nothing'],
  ['POST', '/app'],
])('answers %s %s with an uncached 404 and not a page', async (method, path) => {
  const response = await open(path, { method })
  expect([response.status, response.headers.get('Cache-Control')]).toEqual([404, 'no-store'])
})

it.each(['/..%2fprivate.txt', '/assets/..%2f..%2fprivate.txt', '/%00'])('serves no other file at %s', async (path) => {
  const response = await open(path)
  expect(response.status).toBeLessThan(500)
  expect(await response.text()).not.toContain('not for visitors')
})
