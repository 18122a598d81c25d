import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from './button.js'

interface LoadedProps<Data> {
  query: UseQueryResult<Data>
  /** Completes "Loading…" and "We couldn't load…". */
  what: string
  children(data: Data): ReactNode
}

/** A query's data, or lines that hold its place, or its failure with a way to try again. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  if (query.isError) {
    return (
      <div role="alert" className="rounded-field bg-red-wash p-4 wrap-anywhere">
        <p className="font-semibold text-red">We couldn’t load {what}.</p>
        <p className="mt-1 mb-3 text-sm">{query.error.message}</p>
        <Button onClick={() => query.refetch()}>Try again</Button>
      </div>
    )
  }
  return (
    <div role="status" className="animate-fade space-y-3 *:rounded-bubble *:bg-sunk">
      <span className="sr-only">Loading {what}</span>
      <div className="h-12 w-3/5" />
      <div className="h-12 w-5/6" />
      <div className="h-12 w-2/5" />
    </div>
  )
}
