import { isUtf8 } from 'node:buffer'
import type { Article } from '../../contract/articles.js'
import { readFrontMatter } from './front-matter.js'
import { renderMarkdown } from './render-markdown.js'

const wordsAMinute = 220
const parts = /^\s*---[ \t]*\n(?<head>.*?)\n---[ \t]*(?:\n|$)(?<body>.*)/s

export function readArticle(bytes: Uint8Array): Article {
  if (!isUtf8(bytes)) throw new Error('Save the file as UTF-8.')
  const source = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').normalize()
  const { head, body } = parts.exec(source)?.groups ?? {}
  if (head === undefined) throw new Error('The file must begin with its fields, between two lines of "---".')

  const { illustration, illustrationAlt, ...fields } = readFrontMatter(head)
  if (!body?.trim()) throw new Error('There is no text after the fields.')
  const wordCount = countWords(body)
  return {
    ...fields,
    readTime: `${Math.ceil(wordCount / wordsAMinute)} min read`,
    image: `/illustrations/${illustration}.svg`,
    imageAlt: illustrationAlt,
    preview: `/previews/${illustration}.png`,
    wordCount,
    html: renderMarkdown(body),
  }
}

function countWords(markdown: string): number {
  const prose = markdown.replace(/^\s*(```.*|(them|me|note):|\d+\.)/gim, '')
  return prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length
}
