import type { ReactNode } from 'react'
import { data, type LoaderFunctionArgs, type MetaFunction, redirect, useLoaderData } from 'react-router'
import { type Article, articlePath, summaryOf } from '../../contract/articles.js'
import type { PageContext } from '../../contract/page-context.js'
import { ArticleView } from '../features/blog/article-view.js'
import { MoreArticles } from '../features/blog/more-articles.js'
import { PostNotFound, postNotFound } from '../features/blog/post-not-found.js'
import { newestFirst, type ReadNext, readNext } from '../features/blog/read-next.js'
import { describeArticle } from '../features/blog/structured-data.js'
import { pageMeta } from './page-meta.js'

interface Post {
  article?: Article
  next: ReadNext
}

export function loader({ params, request, context }: LoaderFunctionArgs & { context: PageContext }): unknown {
  const { articles }: PageContext = context
  const name = params.id?.toLowerCase() ?? ''
  const article = articles.find(({ id, slugs }) => name.replace(/^0+/, '') === `${id}` || slugs.includes(name))
  if (!article) {
    const newest = newestFirst(articles).slice(0, 3).map(summaryOf)
    return data<Post>({ next: { areRelated: false, articles: newest } }, { status: 404 })
  }
  if (name !== `${article.id}`) return redirect(articlePath(article) + new URL(request.url).search, 301)
  return data<Post>({ article, next: readNext(article, articles) })
}

export const meta: MetaFunction = pageMeta(({ loaderData }) => {
  const article = (loaderData as Post | undefined)?.article
  if (!article) return { ...postNotFound, isPrivate: true }
  return {
    title: article.title,
    description: article.excerpt,
    preview: { path: article.preview, alt: article.imageAlt },
    published: article.date,
    more: (siteUrl) => describeArticle(article, siteUrl),
  }
})

export default function BlogPostPage(): ReactNode {
  const { article, next } = useLoaderData<Post>()
  return (
    <div className="page pt-3 sm:pt-8">
      {article ? <ArticleView article={article} /> : <PostNotFound />}
      <MoreArticles {...next} />
    </div>
  )
}
