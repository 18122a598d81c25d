import { readFileSync } from 'node:fs'
import { encodeXML } from 'entities'
import type { Browser } from 'playwright-core'

type Paint = [ground: string, ink: string]

export interface Look {
  page: Paint
  them: Paint
  me: Paint
  /** More rules, for what sets an app apart. */
  css?: string
}

export const looks = {
  light: { page: ['#fff', '#000'], them: ['#e9e9eb', '#000'], me: ['#0a84ff', '#fff'] },
  dark: { page: ['#000', '#fff'], them: ['#262629', '#fff'], me: ['#0a84ff', '#fff'] },
  wallpaper: {
    page: ['#efe7de', '#111'],
    them: ['#fff', '#111'],
    me: ['#d9fdd3', '#111'],
    css: 'p { border-radius: 8px; padding: 6px 9px; box-shadow: 0 1px 1px #0002 } header, footer { background: #f6f6f6 }',
  },
  gradient: {
    page: ['#fff', '#000'],
    them: ['#efefef', '#000'],
    me: ['linear-gradient(#b332d9, #3b6cf6) fixed', '#fff'],
  },
  outlined: {
    page: ['#fff', '#222'],
    them: ['#fff', '#222'],
    me: ['#ffcb37', '#222'],
    css: '.them p { border: 1px solid #ccc }',
  },
} satisfies Record<string, Look>

export interface ScreenshotOptions {
  look?: keyof typeof looks | Look
  title?: string
  /** A time under the last words of each bubble, or beside them where it fits. */
  times?: boolean
  avatars?: boolean
  keyboard?: boolean
  /** Pixels to a point. */
  scale?: number
}

interface Turn {
  from: 'me' | 'them'
  text: string
  /** The earlier message that this one answers. */
  quotes?: string
}

const typeface = readFileSync('node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2')

/**
 * A phone's screenshot of a chat, ready for `setInputFiles`. It has a status bar, a header, a date, "Delivered" and a
 * field to type in. Some ten short turns fit; more run off the top, as they do on a phone.
 */
export async function chatScreenshot(browser: Browser, turns: Turn[], options: ScreenshotOptions = {}) {
  return screenshotOf(browser, chatPage(turns, options), options.scale)
}

/** The same for any markup, such as a profile's. */
export async function screenshotOf(browser: Browser, html: string, scale = 2) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: scale })
  try {
    await page.setContent(`<!doctype html><style>
      @font-face { font-family: Phone; font-weight: 300 900; src: url(data:font/woff2;base64,${typeface.toString('base64')}) }
      body { font: 17px/22px Phone, sans-serif; will-change: transform }
    </style>${html}`)
    await page.evaluate('document.fonts.ready.then(() => 0)')
    return { name: 'screenshot.png', mimeType: 'image/png', buffer: await page.screenshot() }
  } finally {
    await page.close()
  }
}

function chatPage(turns: Turn[], { look = 'light', title = 'Sam', times, avatars, keyboard }: ScreenshotOptions) {
  const { page, them, me, css = '' }: Look = typeof look === 'string' ? looks[look] : look
  const paint = ([ground, ink]: Paint) => `background: ${ground}; color: ${ink};`
  const bubble = ({ from, text, quotes }: Turn, index: number) =>
    `<div class="${from}">${avatars && from === 'them' ? '<i>SM</i>' : ''}<p>${quotes ? `<q>${encodeXML(quotes)}</q>` : ''}${encodeXML(text)}${times ? `<time>18:${10 + index}</time>` : ''}</p></div>`
  const keys = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].map((row) => `<div>${row.replace(/./g, '<kbd>$&</kbd>')}</div>`)
  return `<style>
    body { margin: 0; height: 100vh; display: flex; flex-direction: column; ${paint(page)} }
    header { padding: 14px 24px 10px; border-bottom: 1px solid #8884; text-align: center; font-weight: 600 }
    header div { display: flex; justify-content: space-between; margin-bottom: 24px }
    main { flex: 1; min-height: 0; overflow: hidden; display: flex; flex-direction: column; justify-content: end; gap: 8px; padding: 8px 12px }
    main div { display: flex; align-items: end; gap: 8px }
    p { margin: 0; max-width: 250px; padding: 8px 13px; border-radius: 18px }
    .them p { ${paint(them)} }
    .me p { ${paint(me)} margin-left: auto }
    i { width: 32px; border-radius: 50%; background: #2a9d6f; color: #fff; font: 13px/32px Phone; text-align: center }
    q { display: block; margin: 2px -4px 4px; padding: 4px 8px; border-left: 4px solid #2a9d6f; border-radius: 6px; background: #8883; font-size: 14px; quotes: none }
    time { float: right; margin: 6px 0 -6px 10px; font-size: 11px; opacity: 0.65 }
    small { font-size: 12px; color: #8a8a8e; align-self: center }
    footer { padding: 8px 12px 24px }
    footer span { display: block; margin-left: 40px; padding: 7px 14px; border: 1px solid #8886; border-radius: 18px; color: #8a8a8e }
    aside { padding: 8px 0 60px; background: #8885 }
    aside div { display: flex; justify-content: center; gap: 6px; margin-bottom: 11px }
    kbd { width: 33px; border-radius: 5px; font: 23px/42px Phone; text-align: center; ${paint(page)} }
    ${css}
  </style>
  <header><div><span>9:41</span><span>5G 87%</span></div>${encodeXML(title)}</header>
  <main><small>Today 18:02</small>${turns.map(bubble).join('')}${turns.at(-1)?.from === 'me' ? '<small style="align-self: end">Delivered</small>' : ''}</main>
  <footer><span>Type a message</span></footer>${keyboard ? `<aside>${keys.join('')}</aside>` : ''}`
}
