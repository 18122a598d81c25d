import { type ArticleCategory, type ArticleSummary, articleCategories } from '../../../contract/articles.js'
import { hub } from './hub.js'

export interface ArticleFilter {
  query?: string
  category?: ArticleCategory
}

/** So that "DON'T" finds "don’t", and "cafe" finds "café". */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'‘’"“”]/gu, '')
    .toLowerCase()

/** A category that does not exist is read as All. */
export function readFilter(params: URLSearchParams): ArticleFilter {
  const asked = folded(params.get('category') ?? '').trim()
  return { query: params.get('q') ?? '', category: articleCategories.find((category) => folded(category) === asked) }
}

export function filterPath({ query, category }: ArticleFilter): string {
  const params = new URLSearchParams({ ...(query && { q: query }), ...(category && { category }) }).toString()
  return params ? `${hub.path}?${params}` : hub.path
}

/** Those of the category that have every word of the query in their title or excerpt. */
export function filterArticles(articles: ArticleSummary[], { query = '', category }: ArticleFilter): ArticleSummary[] {
  const words = folded(query).split(/\s+/)
  return articles.filter((article) => {
    const text = folded(`${article.title} ${article.excerpt}`)
    return (!category || article.category === category) && words.every((word) => text.includes(word))
  })
}

export const articleCount = (count: number): string => `${count || 'No'} ${count === 1 ? 'article' : 'articles'}`
