import { Rss } from 'lucide-react'
import type { ReactNode } from 'react'
import { type MetaFunction, useLoaderData, useSearchParams } from 'react-router'
import { summaryOf } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { NewsletterBox } from '../features/audience/newsletter-box.js'
import { readFilter } from '../features/blog/article-filter.js'
import { ArticleList } from '../features/blog/article-list.js'
import { CategoryButtons } from '../features/blog/category-buttons.js'
import { hub } from '../features/blog/hub.js'
import { PopularTopics } from '../features/blog/popular-topics.js'
import { SearchBox } from '../features/blog/search-box.js'
import { describeHub, type Posting } from '../features/blog/structured-data.js'
import { pageMeta } from './page-meta.js'

export const loader = ({ context }: { context: PageContext }): Posting[] =>
  context.articles.map((article) => ({ ...summaryOf(article), preview: article.preview, wordCount: article.wordCount }))

/** The browser has the whole list, so a search asks the server nothing. */
export const shouldRevalidate = (): boolean => false

export const meta: MetaFunction = pageMeta(({ loaderData }) => ({
  title: hub.title,
  description: hub.description,
  more: (siteUrl) => describeHub(loaderData as Posting[], siteUrl),
}))

export default function BlogPage(): ReactNode {
  const articles = useLoaderData<Posting[]>()
  const [params] = useSearchParams()
  const filter = readFilter(params)
  return (
    <div className="page space-y-16 pt-7 sm:pt-14 lg:space-y-20">
      <div className="space-y-5 sm:space-y-7">
        <div className="grid grid-cols-1 items-end gap-x-12 gap-y-5 lg:grid-cols-[1fr_24rem]">
          <div>
            <h1 className="text-[clamp(1.875rem,9vw,4rem)] leading-[1.05]">
              The <span className="text-post">Connection</span> Hub
            </h1>
            <p className="mt-2 max-w-xl text-lg text-soft sm:mt-4 sm:text-xl">{hub.description}</p>
          </div>
          <SearchBox filter={filter} />
        </div>
        <CategoryButtons filter={filter} />
        <ArticleList articles={articles} filter={filter} />
      </div>
      <div>
        <NewsletterBox />
        <a href={hub.feedPath} className="link mx-auto mt-2 flex min-h-11 w-fit items-center gap-1.5 text-sm">
          <Rss className="size-4" />
          Or follow by RSS
        </a>
      </div>
      <PopularTopics articles={articles} />
    </div>
  )
}
