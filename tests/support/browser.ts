import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type BrowserContext, chromium } from 'playwright-core'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))

/** Undefined where there is no Chromium, so that the suites that need it can skip. */
export const chromiumPath = process.env.CHROMIUM_PATH || onPath.find((path) => existsSync(path))

const launchOptions = {
  executablePath: chromiumPath,
  // Chromium's sandbox cannot start as root. Playwright passes --no-sandbox unless this is true.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
}

export const launchBrowser = (): Promise<Browser> => chromium.launch(launchOptions)

/** Opens a page in a window of its own, as an installed app has, with storage that outlasts the browser. */
export const launchAsApp = (profileFolder: string, url: string): Promise<BrowserContext> =>
  chromium.launchPersistentContext(profileFolder, { ...launchOptions, args: [...launchOptions.args, `--app=${url}`] })
