import { lazy, type ReactNode } from 'react'
import { type MetaFunction, useLoaderData } from 'react-router'
import { summaryOf } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { productData } from '../features/marketing/product-data.js'
import { questionsFor } from '../features/marketing/questions.js'
import type { HomeContent } from './marketing-home.js'
import { pageMeta } from './page-meta.js'

// A setting picks one, so neither is downloaded with the other. With no Suspense around them, the server sends the
// page whole and it reads without scripts.
const MarketingHome = lazy(() => import('./marketing-home.js'))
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
