export const articleCategories = [
  'AI Technology',
  'Confidence Building',
  'Personality Types',
  'Mental Health',
  'Communication',
  'Modern Dating',
  'Dating Tips',
] as const

export type ArticleCategory = (typeof articleCategories)[number]

export interface ArticleSummary {
  id: number
  title: string
  excerpt: string
  category: ArticleCategory
  /** "4 min read". */
  readTime: string
  /** The day, as 2026-03-01. */
  date: string
  tags: string[]
  /** The path of its illustration, 1200 by 630. */
  image: string
  imageAlt: string
}

export interface Article extends ArticleSummary {
  /** Other addresses under /blog/, which redirect to the id. */
  slugs: string[]
  /** The path of its illustration as a bitmap, since link previews cannot show SVG. */
  preview: string
  wordCount: number
  html: string
}

/** What a card needs, so that a list sends no article's text to the browser. */
export function summaryOf(article: Article): ArticleSummary {
  const { id, title, excerpt, category, readTime, date, tags, image, imageAlt } = article
  return { id, title, excerpt, category, readTime, date, tags, image, imageAlt }
}

export const articlePath = ({ id }: { id: number }): string => `/blog/${id}`

/** Of every illustration and link preview. */
export const pictureSize = { width: 1200, height: 630 } as const
