import type { PageContext } from '../../contract/page-context.js'

/** Private pages are not listed: a crawler has to fetch a page to see its "noindex". */
export function loader({ context: { site } }: { context: PageContext }): Response {
  return new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${site.siteUrl}/sitemap.xml\n`, {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
