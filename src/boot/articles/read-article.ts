import { isUtf8 } from 'node:buffer'
import type { Article } from '../../contract/articles.js'
import { curlQuotes } from './curl-quotes.js'
import { readFrontMatter } from './front-matter.js'
import { renderMarkdown } from './render-markdown.js'

const wordsAMinute = 220
const parts = /^\s*---[ \t]*\n(?<head>.*?)\n---[ \t]*(?:\n|$)(?<body>.*)/s

export function readArticle(bytes: Uint8Array): Article {
  const { head, body } = parts.exec(plainText(bytes))?.groups ?? {}
  if (head === undefined) throw new Error('The file must begin with its fields, between two lines of "---".')

  const { illustration, illustrationAlt, ...fields } = readFrontMatter(head)
  if (!body?.trim()) throw new Error('There is no text after the fields.')
  const wordCount = countWords(body)
  return {
    ...fields,
    title: curlQuotes(fields.title),
    excerpt: curlQuotes(fields.excerpt),
    readTime: `${Math.ceil(wordCount / wordsAMinute)} min read`,
    image: `/illustrations/${illustration}.svg`,
    imageAlt: illustrationAlt,
    preview: `/previews/${illustration}.jpg`,
    wordCount,
    html: curlQuotes(renderMarkdown(body)),
  }
}

function plainText(bytes: Uint8Array): string {
  if (!isUtf8(bytes)) throw new Error('Save the file as UTF-8.')
  // Pasted text brings no-break spaces, which neither YAML nor Markdown takes for spaces.
  const text = new TextDecoder()
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ')
    .normalize()
  const line = text.split('\n').findIndex((characters) => /[^\P{Cc}\t]/u.test(characters)) + 1
  if (line) throw new Error(`Line ${line} holds a control character. Delete it.`)
  return text
}

function countWords(markdown: string): number {
  const prose = markdown.replace(/^\s*(```.*|(them|me|note):|\d+\.)/gim, '')
  return prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length
}
