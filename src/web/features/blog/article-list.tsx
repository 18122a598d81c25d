import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { ArticleSummary } from '../../../contract/articles.js'
import { Bubble } from '../../ui/bubble.js'
import { buttonStyle } from '../../ui/button.js'
import { type ArticleFilter, articleCount, filterArticles, filterPath } from './article-filter.js'
import { ArticleGrid } from './article-grid.js'
import { hub } from './hub.js'
import { WideCard } from './wide-card.js'

interface ArticleListProps {
  articles: ArticleSummary[]
  filter: ArticleFilter
}

export function ArticleList({ articles, filter }: ArticleListProps): ReactNode {
  const found = filterArticles(articles, filter)
  const [first, ...rest] = found
  const query = filter.query?.trim()
  return (
    <section aria-labelledby="articles">
      <h2 id="articles" className="sr-only">
        Articles
      </h2>
      <p role="status" className="mb-3 truncate text-sm text-soft">
        {articleCount(found.length)}
        {filter.category && ` in ${filter.category}`}
        {query && ` for “${query}”`}
      </p>
      <div className="space-y-6">
        {first ? <WideCard article={first} isFeatured /> : <NothingFound articles={articles} filter={filter} />}
        <ArticleGrid articles={rest} />
      </div>
    </section>
  )
}

function NothingFound({ articles, filter: { query, category } }: ArticleListProps): ReactNode {
  const elsewhere = query?.trim() ? filterArticles(articles, { query }).length : 0
  return (
    <div className="card px-5 py-10 text-center sm:py-14">
      <div aria-hidden="true" className="mx-auto max-w-xs space-y-2 text-left">
        <Bubble from="me">
          <span className="line-clamp-3">anything on {query?.trim() || category || 'dating'}?</span>
        </Bubble>
        <Bubble from="them">{elsewhere ? 'yes, just not in here' : 'not yet, sorry'}</Bubble>
      </div>
      <h3 className="display mt-8 text-3xl">No articles found</h3>
      <p className="mt-2 text-soft">
        {elsewhere
          ? `Other categories have ${articleCount(elsewhere)} with those words.`
          : 'The search reads titles and summaries. Try one short word, such as “message”.'}
      </p>
      <Link to={elsewhere ? filterPath({ query }) : hub.path} className={`${buttonStyle('ink')} mt-5`}>
        {elsewhere ? 'Search all categories' : 'Show all articles'}
      </Link>
    </div>
  )
}
