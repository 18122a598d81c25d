import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { ArticleGrid } from './article-grid.js'
import { hub } from './hub.js'
import type { ReadNext } from './read-next.js'
import { WideCard } from './wide-card.js'

export function MoreArticles({ areRelated, articles }: ReadNext): ReactNode {
  const [first, second] = articles
  if (!first) return null
  return (
    <section aria-labelledby="more" className="mt-14 sm:mt-20">
      <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id="more" className="text-3xl sm:text-4xl">
          {areRelated ? 'Related articles' : 'Read next'}
        </h2>
        <Link to={hub.path} className="link py-2.5">
          All articles
        </Link>
      </div>
      {second ? <ArticleGrid articles={articles} /> : <WideCard article={first} />}
    </section>
  )
}
