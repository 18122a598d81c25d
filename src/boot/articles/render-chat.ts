import { html, raw } from 'hono/html'

const speakers: Record<string, string> = { them: 'They write: ', me: 'You write: ' }

/** An invented exchange. article.css draws it as bubbles, and the speakers' names are for screen readers. */
export function renderChat(block: string): string {
  const lines = block.split('\n').filter((line) => line.trim())
  return `<figure class="chat"><figcaption>Example</figcaption>\n${lines.map(renderLine).join('\n')}</figure>\n`
}

function renderLine(line: string): string {
  const [, label, text] = /^\s*(them|me|note)\s*:\s*(\S.*?)\s*$/i.exec(line) ?? []
  if (!label || !text) throw new Error(`The chat line "${line.trim()}" must be "them:", "me:" or "note:", then text.`)
  const kind = label.toLowerCase()
  if (kind === 'note') return String(html`<p class="note">${text}</p>`)
  const message = String(html`${text}`).replace(/\[[^[\]]+\]/g, '<mark>$&</mark>')
  return String(html`<p class="${kind}"><span class="speaker">${speakers[kind]}</span>${raw(message)}</p>`)
}
