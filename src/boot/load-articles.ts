import type { Article } from '../contract/articles.js'

export function loadArticles(): Article[] {
  return []
}
