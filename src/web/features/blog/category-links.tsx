import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { articleCategories } from '../../../contract/articles.js'
import { buttonStyle } from '../../ui/button.js'
import { type ArticleFilter, filterPath } from './article-filter.js'

export function CategoryLinks({ filter }: { filter: ArticleFilter }): ReactNode {
  return (
    <nav aria-label="Categories">
      <ul className="flex flex-wrap gap-1 sm:gap-2">
        {[undefined, ...articleCategories].map((category) => {
          const isChosen = category === filter.category
          return (
            <li key={category ?? 'All'} className="max-sm:grow">
              <Link
                to={filterPath({ ...filter, category })}
                preventScrollReset
                aria-current={isChosen}
                className={`${buttonStyle(isChosen ? 'ink' : 'outline')} w-full min-w-12 border max-sm:px-2 max-sm:text-sm ${isChosen ? 'border-ink' : ''}`}
              >
                {category ?? 'All'}
              </Link>
            </li>
          )
        })}
      </ul>
    </nav>
  )
}
