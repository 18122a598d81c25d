import { ArrowLeft, MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import { type Article, pictureSize } from '../../../contract/articles.js'
import { Stamp } from '../../ui/stamp.js'
import { CategoryTag, Dateline } from './article-facts.js'
import { hub } from './hub.js'
import { ShareButton } from './share-button.js'
import './article.css'

const column = 'mx-auto max-w-[41rem]'

export function ArticleView({ article }: { article: Article }): ReactNode {
  return (
    <article>
      <header className={column}>
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <Link
            to={hub.path}
            className="flex min-h-11 items-center gap-1.5 text-sm font-semibold text-air hover:underline"
          >
            <ArrowLeft className="size-4" />
            {hub.title}
          </Link>
          <CategoryTag category={article.category} />
        </div>
        <h1 className="mt-3 text-[clamp(2rem,8.5vw,3.25rem)] leading-[1.06] wrap-break-word sm:mt-5">
          {article.title}
        </h1>
        <p className="mt-4 text-lg text-soft sm:text-[1.375rem] sm:leading-snug">{article.excerpt}</p>
        <div className="mt-4 flex min-h-11 items-center justify-between gap-3">
          <Dateline article={article} />
          <ShareButton article={article} />
        </div>
      </header>
      <img
        src={article.image}
        alt={article.imageAlt}
        fetchPriority="high"
        {...pictureSize}
        className="mx-auto mt-5 w-full max-w-4xl rounded-field border border-line bg-sunk sm:mt-8 sm:rounded-card"
      />
      <div
        className={`article-text ${column} mt-8 sm:mt-12`}
        // biome-ignore lint/security/noDangerouslySetInnerHtml: rendered at start-up from our own files, with raw HTML escaped
        dangerouslySetInnerHTML={{ __html: article.html }}
      />
      <footer className={`${column} mt-10`}>
        <ul aria-label="Tags" className="flex flex-wrap gap-2 empty:hidden">
          {article.tags.map((tag) => (
            <li key={tag} className="rounded-full bg-sunk px-3 py-1 text-sm font-semibold text-soft">
              {tag}
            </li>
          ))}
        </ul>
        <div className="mt-8 flex items-center gap-4 border-y border-line py-6">
          <Stamp icon={MessagesSquare} ink="air" />
          <p className="text-soft">
            <strong className="display block text-xl text-ink">Stuck on a message of your own?</strong>
            The{' '}
            <Link to="/app" className="link">
              Reply Generator
            </Link>{' '}
            gives you three to start from.
          </p>
        </div>
      </footer>
    </article>
  )
}
