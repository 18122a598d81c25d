import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Article } from '../contract/articles.js'
import { readArticle } from './articles/read-article.js'
import { packageRoot } from './package-root.js'

const articlesFolder = fileURLToPath(new URL('content/articles', packageRoot))

/** Editors and macOS leave hidden copies beside a file. */
const isArticle = (file: string): boolean => /^[^.~].*\.md$/i.test(file)

/** In the order of their ids. A bad file stops the start, with its name and the cause. */
export function loadArticles(folder = articlesFolder): Article[] {
  const files = existsSync(folder) ? readdirSync(folder).filter(isArticle).sort() : []
  const fileAt = new Map<number | string, string>()

  const articles = files.map((file) => {
    const path = join(folder, file)
    try {
      const article = readArticle(readFileSync(path))
      for (const address of [article.id, ...article.slugs]) {
        const field = address === article.id ? 'id' : 'slugs'
        if (fileAt.has(address)) throw new Error(`${field}: ${address} is already used in ${fileAt.get(address)}.`)
        fileAt.set(address, file)
      }
      return article
    } catch (cause) {
      throw new Error(`${path}: ${(cause as Error).message}`, { cause })
    }
  })
  return articles.sort((a, b) => a.id - b.id)
}
