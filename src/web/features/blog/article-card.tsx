import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { type ArticleSummary, articlePath, pictureSize } from '../../../contract/articles.js'
import { CategoryTag, Dateline } from './article-facts.js'

/** Its title is an h3. The title's link covers the whole card. */
export function ArticleCard({ article }: { article: ArticleSummary }): ReactNode {
  return (
    <article className="card group relative flex h-full flex-col">
      <img
        src={article.image}
        alt=""
        loading="lazy"
        {...pictureSize}
        className="w-full rounded-t-[calc(var(--radius-card)-1px)] bg-sunk"
      />
      <div className="flex flex-1 flex-col items-start gap-2.5 p-5">
        <CategoryTag category={article.category} />
        <h3 className="display text-[1.375rem] leading-tight text-balance group-hover:text-post">
          <Link to={articlePath(article)} className="after:absolute after:inset-0">
            {article.title}
          </Link>
        </h3>
        <p className="mb-auto text-soft">{article.excerpt}</p>
        <Dateline article={article} />
      </div>
    </article>
  )
}
