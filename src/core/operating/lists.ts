import { and, desc, eq, or, type SQL, sql } from 'drizzle-orm'
import type { PgColumn } from 'drizzle-orm/pg-core'
import type { MailingList } from '../../contract/mailing-lists.js'
import { type ListPage, type OperatorList, rowsPerPage } from '../../contract/operator.js'
import { contactMessages, subscribers, users } from '../../db/schema.js'
import type { Core } from '../core.js'
import { readUserRows } from './accounts.js'

export const isSubscribedTo = (list: MailingList): SQL | undefined =>
  and(eq(subscribers.list, list), eq(subscribers.status, 'subscribed'))

/** One page of a list, counted from 1. */
export async function readList(
  core: Core,
  list: OperatorList,
  { search, page }: { search: string; page: number },
): Promise<ListPage> {
  const { db } = core
  const offset = (page - 1) * rowsPerPage
  // Not LIKE, to which an address's underscore would be a wildcard.
  const foundIn = (...columns: PgColumn[]): SQL | undefined =>
    search ? or(...columns.map((column) => sql`strpos(lower(${column}), lower(${search})) > 0`)) : undefined

  if (list === 'users') {
    const which = foundIn(users.email, users.username)
    return {
      total: await db.$count(users, which),
      rows: await readUserRows(core, which, { limit: rowsPerPage, offset }),
    }
  }

  if (list === 'contact') {
    const { id, name, email, subject, message } = contactMessages
    const which = foundIn(name, email, subject, message)
    const rows = await db
      .select()
      .from(contactMessages)
      .where(which)
      .orderBy(desc(id))
      .limit(rowsPerPage)
      .offset(offset)
    return {
      total: await db.$count(contactMessages, which),
      rows: rows.map(({ createdAt, ...row }) => ({ ...row, receivedAt: createdAt.toISOString() })),
    }
  }

  const which = and(isSubscribedTo(list), foundIn(subscribers.email))
  const rows = await db
    .select()
    .from(subscribers)
    .where(which)
    .orderBy(desc(sql`coalesce(${subscribers.confirmedAt}, ${subscribers.createdAt})`), subscribers.id)
    .limit(rowsPerPage)
    .offset(offset)
  return {
    total: await db.$count(subscribers, which),
    rows: rows.map(({ id, email, confirmedAt, createdAt }) => ({
      id,
      email,
      joinedAt: (confirmedAt ?? createdAt).toISOString(),
    })),
  }
}
