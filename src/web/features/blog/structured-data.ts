import type { MetaDescriptor } from 'react-router'
import { type Article, type ArticleSummary, articlePath } from '../../../contract/articles.js'
import { hub } from './hub.js'

export type Posting = ArticleSummary & Pick<Article, 'preview' | 'wordCount'>

const postsDescribed = 5

/** React Router escapes the JSON, so no title can close the script. */
const script = (thing: object): MetaDescriptor => ({ 'script:ld+json': { '@context': 'https://schema.org', ...thing } })

const publisher = (siteUrl: string): object => ({
  '@type': 'Organization',
  name: 'Wingnote',
  url: `${siteUrl}/`,
  logo: `${siteUrl}/apple-touch-icon.png`,
})

function posting(article: Posting, siteUrl: string): object {
  const url = siteUrl + articlePath(article)
  return {
    '@type': 'BlogPosting',
    url,
    mainEntityOfPage: url,
    headline: article.title,
    description: article.excerpt,
    image: siteUrl + article.preview,
    datePublished: `${article.date}T00:00:00Z`,
    articleSection: article.category,
    keywords: article.tags,
    wordCount: article.wordCount,
    inLanguage: 'en-GB',
    author: publisher(siteUrl),
    publisher: publisher(siteUrl),
  }
}

export function describeHub(articles: Posting[], siteUrl: string): MetaDescriptor[] {
  const blogPost = articles.slice(0, postsDescribed).map((article) => posting(article, siteUrl))
  const { title: name, description, path } = hub
  return [script({ '@type': 'Blog', name, description, url: siteUrl + path, publisher: publisher(siteUrl), blogPost })]
}

export function describeArticle(article: Posting, siteUrl: string): MetaDescriptor[] {
  const trail = [
    ['Home', '/'],
    [hub.title, hub.path],
    [article.title, articlePath(article)],
  ]
  const itemListElement = trail.map(([name, path], index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    item: siteUrl + path,
  }))
  return [script(posting(article, siteUrl)), script({ '@type': 'BreadcrumbList', itemListElement })]
}
