import type { MetaDescriptor } from 'react-router'

export function pageMeta(title: string, description: string): MetaDescriptor[] {
  return [{ title: `${title} | Wingnote` }, { name: 'description', content: description }]
}
