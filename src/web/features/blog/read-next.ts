import { type Article, type ArticleSummary, summaryOf } from '../../../contract/articles.js'

const shown = 3

export const newestFirst = <T extends ArticleSummary>(articles: T[]): T[] =>
  articles.toSorted((a, b) => b.date.localeCompare(a.date) || b.id - a.id)

export interface ReadNext {
  areRelated: boolean
  articles: ArticleSummary[]
}

/** Others of the same category. Failing that, the ones that follow it, so that no article is a dead end. */
export function readNext(article: Article, all: Article[]): ReadNext {
  const place = all.indexOf(article)
  const others = [...all.slice(place + 1), ...all.slice(0, place)]
  const related = others.filter(({ category }) => category === article.category)
  const areRelated = related.length > 0
  return { areRelated, articles: (areRelated ? related : others).slice(0, shown).map(summaryOf) }
}
