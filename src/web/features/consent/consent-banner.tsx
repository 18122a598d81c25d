import type { ReactNode } from 'react'

export function ConsentBanner(): ReactNode {
  return null
}
