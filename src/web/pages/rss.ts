import { Feed } from 'feed'
import { articlePath } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { hub } from '../features/blog/hub.js'
import { newestFirst } from '../features/blog/read-next.js'

export function loader({ context }: { context: PageContext }): Response {
  const { siteUrl } = context.site
  const articles = newestFirst(context.articles)
  const feed = new Feed({
    title: `${hub.title} | Wingnote`,
    description: hub.description,
    link: siteUrl + hub.path,
    feedLinks: { rss: siteUrl + hub.feedPath },
    language: 'en-GB',
    updated: articles[0] && new Date(articles[0].date),
    generator: false,
  })
  for (const article of articles) {
    feed.addItem({
      title: article.title,
      link: siteUrl + articlePath(article),
      date: new Date(article.date),
      description: article.excerpt,
      // A feed reader has no site to resolve a relative link against.
      content: article.html.replace(/ (href|src)="\/(?!\/)/g, ` $1="${siteUrl}/`),
      category: [{ name: article.category }],
      enclosure: { url: siteUrl + article.preview, type: 'image/jpeg', length: 0 },
    })
  }
  return new Response(feed.rss2(), { headers: { 'Content-Type': 'application/rss+xml; charset=utf-8' } })
}
