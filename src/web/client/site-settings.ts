import { useRouteLoaderData } from 'react-router'
import type { PageContext } from '../../contract/page-context.js'

export type SiteSettings = Omit<PageContext, 'nonce'>

export function useSiteSettings(): SiteSettings {
  return useRouteLoaderData('root') as SiteSettings
}
