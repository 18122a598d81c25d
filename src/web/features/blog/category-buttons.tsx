import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { articleCategories } from '../../../contract/articles.js'
import { Button } from '../../ui/button.js'
import { type ArticleFilter, filterPath } from './article-filter.js'
import { hub } from './hub.js'

/** A plain GET form that, once scripts run, only rewrites the address. */
export function CategoryButtons({ filter }: { filter: ArticleFilter }): ReactNode {
  const navigate = useNavigate()
  return (
    <form action={hub.path} aria-label="Categories" className="flex flex-wrap gap-1 sm:gap-2">
      {filter.query && <input type="hidden" name="q" value={filter.query} />}
      {[undefined, ...articleCategories].map((category) => {
        const isChosen = category === filter.category
        return (
          <Button
            key={category ?? 'All'}
            type="submit"
            name={category && 'category'}
            value={category}
            look={isChosen ? 'ink' : 'outline'}
            aria-pressed={isChosen}
            onClick={(event) => {
              event.preventDefault()
              navigate(filterPath({ ...filter, category }), { preventScrollReset: true, replace: isChosen })
            }}
            className="min-w-12 border aria-pressed:border-ink max-sm:grow max-sm:px-2 max-sm:text-sm"
          >
            {category ?? 'All'}
          </Button>
        )
      })}
    </form>
  )
}
