import type { ReactNode } from 'react'
import { longDate } from '../../../contract/dates.js'
import type { ListPage, MessageRow } from '../../../contract/operator.js'
import { plans } from '../../../contract/plans.js'
import { Tag } from '../../ui/tag.js'
import { count } from './format.js'

export function ListRow({ row }: { row: ListPage['rows'][number] }): ReactNode {
  if ('message' in row) return <Message {...row} />
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3 text-sm text-soft">
      <p className="mr-auto min-w-0 wrap-anywhere max-sm:w-full">
        <span className="text-base font-semibold text-ink">{row.email}</span>{' '}
        {'username' in row && row.username !== row.email && <bdi className="ml-1">{row.username}</bdi>}
      </p>
      {'tier' in row && (
        <>
          {!row.isVerified && <Tag colour="amber">Unverified</Tag>}
          <Tag colour={row.tier === 'free' ? 'blue' : 'green'}>{plans[row.tier].name}</Tag>
          <span className="sm:w-40 sm:text-right">
            {count(row.uses)} {row.uses === 1 ? 'use' : 'uses'} in 30 days
          </span>
        </>
      )}
      <span className="sm:w-44 sm:text-right">Joined {longDate(row.joinedAt)}</span>
    </li>
  )
}

function Message({ name, email, subject, message, receivedAt }: MessageRow): ReactNode {
  // Encoded, or a sender's address or subject could add recipients to the reply.
  const to = email.split('@').map(encodeURIComponent).join('@')
  return (
    <li className="py-4 wrap-anywhere">
      <p dir="auto" className="font-semibold">
        {subject}
      </p>
      <p className="text-sm text-soft">
        <bdi>{name}</bdi>,{' '}
        <a href={`mailto:${to}?subject=${encodeURIComponent(`Re: ${subject}`)}`} className="link">
          {email}
        </a>
        , {longDate(receivedAt)}
      </p>
      <p dir="auto" className="mt-2 max-w-prose whitespace-pre-wrap">
        {message}
      </p>
    </li>
  )
}
