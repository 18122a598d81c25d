import { applySavedTheme } from '../features/shell/theme.js'

// Whole in itself, since nothing else can be fetched when it shows. The colours are those of tokens.css.
const styles = `
:root { color-scheme: light dark }
:root[data-theme=light] { color-scheme: light }
:root[data-theme=dark] { color-scheme: dark }
body { margin: 0; padding: 18svh 1rem 1rem; background: light-dark(#faf4ea, #131722); color: light-dark(#1b2440, #f5eddf);
  font: 1.0625rem/1.5 system-ui, sans-serif }
main { --post: light-dark(#c5352b, #ff8b76); --air: light-dark(#24427f, #a3befa); --card: light-dark(#fffdf8, #1c2130);
  box-sizing: border-box; max-width: 28rem; margin: auto; padding: 1.5rem; border: 6px solid transparent; border-radius: 1.5rem;
  background: linear-gradient(var(--card) 0 0) padding-box,
    repeating-linear-gradient(135deg, var(--post) 0 13px, var(--card) 0 20px, var(--air) 0 33px, var(--card) 0 40px) border-box }
h1 { margin: 0; font: 600 1.75rem/1.2 Georgia, serif }
a { display: block; padding: 0.8rem; border-radius: 2rem; background: var(--post); color: light-dark(#fffdf8, #25100c);
  font-weight: 600; text-align: center; text-decoration: none }`

export function offlinePage(isShareWaiting: boolean): Response {
  const nonce = crypto.randomUUID()
  const page = `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Offline | Wingnote</title>
<style nonce="${nonce}">${styles}</style>
<script nonce="${nonce}">${applySavedTheme};addEventListener('online', () => location.reload())</script>
<main>
  <h1>${navigator.onLine ? 'Wingnote can’t be reached' : 'You’re offline'}</h1>
  <p>Wingnote needs a connection to write. Your draft and its results are kept.</p>
  ${isShareWaiting ? '<p>What you shared waits here for four minutes. After that, share it again.</p>' : ''}
  <a href="">Try again</a>
</main>`
  const own = `'nonce-${nonce}'`
  return new Response(page, {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'none'; script-src ${own}; style-src ${own}; frame-ancestors 'none'`,
    },
  })
}
