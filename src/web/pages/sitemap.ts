import { articlePath } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { hub } from '../features/blog/hub.js'
import { newestFirst } from '../features/blog/read-next.js'

export function loader({ context: { site, articles } }: { context: PageContext }): Response {
  const entry = (path: string, changed?: string): string =>
    `<url><loc>${site.siteUrl}${path}</loc>${changed ? `<lastmod>${changed}</lastmod>` : ''}</url>`

  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...['/', '/app', '/decode', '/pricing', '/waitlist', '/about', '/contact'].map((path) => entry(path)),
    ...['/terms', '/privacy', '/cookies'].map((path) => entry(path, site.legalDate)),
    entry(hub.path, newestFirst(articles)[0]?.date),
    ...articles.map((article) => entry(articlePath(article), article.date)),
    '</urlset>\n',
  ]
  return new Response(lines.join('\n'), { headers: { 'Content-Type': 'application/xml; charset=utf-8' } })
}
