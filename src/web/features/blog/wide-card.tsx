import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { type ArticleSummary, articlePath, pictureSize } from '../../../contract/articles.js'
import { CategoryTag, Dateline } from './article-facts.js'

/** A card with a row to itself. The featured one heads its page, so its picture loads first. */
export function WideCard({ article, isFeatured }: { article: ArticleSummary; isFeatured?: boolean }): ReactNode {
  return (
    <article className="card group relative grid grid-cols-1 items-center lg:grid-cols-[3fr_2fr] lg:p-3">
      <img
        src={article.image}
        alt=""
        fetchPriority={isFeatured ? 'high' : 'auto'}
        loading={isFeatured ? 'eager' : 'lazy'}
        {...pictureSize}
        className="w-full rounded-t-[calc(var(--radius-card)-1px)] bg-sunk lg:rounded-field"
      />
      <div className="flex flex-col items-start gap-3 p-5 sm:px-8 sm:py-7 lg:py-4">
        <p className="flex flex-wrap items-center gap-3">
          {isFeatured && <span className="eyebrow text-post">Featured</span>}
          <CategoryTag category={article.category} />
        </p>
        <h3 className="display text-[1.75rem] leading-[1.1] text-balance group-hover:text-post sm:text-4xl">
          <Link to={articlePath(article)} className="after:absolute after:inset-0">
            {article.title}
          </Link>
        </h3>
        <p className="text-soft sm:text-lg">{article.excerpt}</p>
        <div className="flex w-full items-center justify-between gap-3">
          <Dateline article={article} />
          <ArrowRight className="size-6 shrink-0 text-post" />
        </div>
      </div>
    </article>
  )
}
