import type { ReactNode } from 'react'
import type { ArticleSummary } from '../../../contract/articles.js'
import { ArticleCard } from './article-card.js'

export function ArticleGrid({ articles }: { articles: ArticleSummary[] }): ReactNode {
  if (articles.length === 0) return null
  return (
    <ul className="grid grid-cols-1 gap-6 sm:grid-cols-2 lg:grid-cols-3">
      {articles.map((article) => (
        <li key={article.id}>
          <ArticleCard article={article} />
        </li>
      ))}
    </ul>
  )
}
