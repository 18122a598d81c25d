import type { ReactNode } from 'react'
import { data, type MetaFunction } from 'react-router'
import { DeadEnd } from '../ui/dead-end.js'

export const meta: MetaFunction = () => [{ title: 'Not in this version yet | Wingnote' }]

export const loader = (): unknown => data(null, { status: 404 })

/** Only a page load has a status, so following a link here need not ask the server. */
export const clientLoader = (): null => null

export default function NotYetPage(): ReactNode {
  return (
    <DeadEnd title="Not in this version yet" asked="is this page ready?" answered="not yet, sorry">
      The Connection Hub, account settings, password recovery and the legal pages are still to come. The five tools work
      today.
    </DeadEnd>
  )
}
