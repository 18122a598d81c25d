import type { ReadyLetter } from './ready-letter.js'

export function letterAsText({ paragraphs, quote, button, postscript, sender, unsubscribeUrl }: ReadyLetter): string {
  const blocks = [
    ...paragraphs,
    quote?.replace(/^/gm, '> '),
    button && `${button.label}:\n${button.url}`,
    postscript,
    `-- \n${sender}`,
    unsubscribeUrl && `Unsubscribe:\n${unsubscribeUrl}`,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
