import { Bot, CloudMoon, Feather, MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router'
import type { ArticleCategory, ArticleSummary } from '../../../contract/articles.js'
import { Stamp, type StampDesign } from '../../ui/stamp.js'
import { articleCount, filterArticles, filterPath } from './article-filter.js'

const topics: { category: ArticleCategory; question: string; stamp: StampDesign }[] = [
  { category: 'Communication', question: 'What did they mean by that?', stamp: { icon: MessagesSquare, ink: 'post' } },
  { category: 'Confidence Building', question: 'Can I really send this?', stamp: { icon: Feather, ink: 'air' } },
  { category: 'Mental Health', question: 'Why am I still rereading it?', stamp: { icon: CloudMoon, ink: 'green' } },
  { category: 'AI Technology', question: 'Is it still me if I had help?', stamp: { icon: Bot, ink: 'air' } },
]

export function PopularTopics({ articles }: { articles: ArticleSummary[] }): ReactNode {
  return (
    <section aria-labelledby="topics">
      <h2 id="topics" className="text-3xl sm:text-4xl">
        Popular topics
      </h2>
      <ul className="mt-6 grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4 lg:gap-6">
        {topics.map(({ category, question, stamp }) => (
          <li key={category}>
            <Link to={filterPath({ category })} className="card group flex h-full gap-4 p-5 lg:flex-col">
              <Stamp {...stamp} />
              <div>
                <h3 className="display text-xl group-hover:text-post">{category}</h3>
                <p className="text-soft">{question}</p>
                <p className="mt-2 text-sm font-semibold text-air">
                  {articleCount(filterArticles(articles, { category }).length)}
                </p>
              </div>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}
