import { Marked } from 'marked'
import { renderChat } from './render-chat.js'

const markdown = new Marked({
  // With these two rules off, raw HTML is read as text and escaped like the rest.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: { code: ({ lang, text }) => lang?.toLowerCase() === 'chat' && renderChat(text) },
  walkTokens(token) {
    if (token.type === 'heading' && token.depth === 1) {
      throw new Error(`The heading "${token.text}" must start with ##, since the title is the page's main heading.`)
    }
    if (token.type === 'link' && !/^(\/|#|https?:|mailto:)/i.test(token.href)) {
      throw new Error(`The link to "${token.href}" must start with /, https: or mailto:.`)
    }
  },
})

export function renderMarkdown(body: string): string {
  try {
    return markdown.parse(body, { async: false })
  } catch (error) {
    // marked adds a line that asks for a bug report, but the fault is the file's.
    throw new Error((error as Error).message.split('\n')[0])
  }
}
