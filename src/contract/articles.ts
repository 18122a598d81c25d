export const articleCategories = [
  'AI Technology',
  'Confidence Building',
  'Personality Types',
  'Mental Health',
  'Communication',
  'Modern Dating',
  'Dating Tips',
] as const

export interface ArticleSummary {
  id: number
  title: string
  excerpt: string
  category: (typeof articleCategories)[number]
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
  html: string
}
