import type { MetaArgs, MetaDescriptor, MetaFunction } from 'react-router'

export interface PageFacts {
  title: string
  description: string
  /** Keeps the page out of search engines. */
  isPrivate?: boolean
}

/** A page's `meta` export. */
export function pageMeta(facts: PageFacts | ((args: MetaArgs) => PageFacts)): MetaFunction {
  return (args): MetaDescriptor[] => {
    const { title, description } = typeof facts === 'function' ? facts(args) : facts
    return [{ title: `${title} | Wingnote` }, { name: 'description', content: description }]
  }
}
