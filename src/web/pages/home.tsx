import { lazy, type ReactNode } from 'react'
import { type MetaFunction, useLoaderData } from 'react-router'
import { summaryOf } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { productData } from '../features/marketing/product-data.js'
import { questionsFor } from '../features/marketing/questions.js'
import { type HomeContent, MarketingHome } from './marketing-home.js'
import { pageMeta } from './page-meta.js'

// Downloaded only where a setting picks it. With no Suspense around it, the server sends the page whole, so it reads
// without scripts. The usual home page is not lazy, since that would keep its controls dead for one more round trip.
const WaitlistLanding = lazy(() => import('./waitlist-home.js'))

const latestArticleIds = [10, 2, 9]

interface HomeData {
  product: Record<string, unknown>
  /** Null while the waitlist is the home page. */
  content: HomeContent | null
}

export function loader({ context }: { context: PageContext }): HomeData {
  const { site, testimonials } = context
  const articles = latestArticleIds.flatMap((id) => context.articles.filter((article) => article.id === id))
  const content = { testimonials, questions: questionsFor(site), articles: articles.map(summaryOf) }
  return { product: productData(site), content: site.home === 'waitlist' ? null : content }
}

export const meta: MetaFunction = pageMeta(({ loaderData }) => ({
  title: 'Dating app replies worth sending',
  description: 'Paste your match’s message, pick a tone and choose from three replies.',
  more: () => (loaderData ? [{ 'script:ld+json': (loaderData as HomeData).product }] : []),
}))

export default function HomePage(): ReactNode {
  const { content } = useLoaderData<HomeData>()
  return content ? <MarketingHome {...content} /> : <WaitlistLanding />
}
