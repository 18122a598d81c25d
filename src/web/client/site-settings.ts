import { useRouteLoaderData } from 'react-router'
import type { SiteSettings } from '../../contract/page-context.js'

export interface RootData {
  site: SiteSettings
  hasSessionCookie: boolean
  popularArticles: { id: number; title: string }[]
}

export const useRootData = (): RootData => useRouteLoaderData('root') as RootData

export const useSiteSettings = (): SiteSettings => useRootData().site
