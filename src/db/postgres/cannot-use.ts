import { NewerDatabase } from '../migrate.js'

/** PostgreSQL cannot be used. The message says why and what to do, and never holds the password. */
export class PostgresError extends Error {
  override readonly name = 'PostgresError'
}

const unreachable = 'nothing answers there. Check the host and port, and that it is running'
const unknownHost = 'the host name is not known'
const causes: Record<string, string> = {
  ECONNREFUSED: unreachable,
  EHOSTUNREACH: unreachable,
  ENETUNREACH: unreachable,
  ETIMEDOUT: unreachable,
  ENOTFOUND: unknownHost,
  EAI_AGAIN: unknownHost,
  '28P01': 'it refused the user name or password',
  '3D000': 'it has no database of that name. Create it first',
  '42501': 'this user may not create or read the tables. Make it the owner of the database',
  '42P07': "the database holds another program's tables. Give Wingnote one of its own",
}

export function cannotUse(url: string, error: unknown): Error {
  if (error instanceof NewerDatabase || error instanceof PostgresError) return error
  let root = error as NodeJS.ErrnoException
  while (root.cause instanceof Error && !root.code) root = root.cause
  const cause = causes[root.code ?? ''] ?? inOurWords(root.message)
  return new PostgresError(`Cannot use PostgreSQL at ${placeOf(url)} (DATABASE_URL): ${cause}.`)
}

/** The driver's own faults have no codes. */
function inOurWords(message: string): string {
  if (/timeout|terminated/i.test(message)) return 'it did not answer as PostgreSQL does. Check the host and port'
  return /password must be/.test(message) ? 'it wants a password' : message.replace(/\.$/, '')
}

/** The address without its user, password and options. */
export function placeOf(url: string): string {
  const { host, pathname, searchParams } = new URL(url.replace('@/', '@localhost/'))
  return `${searchParams.get('host') ?? (host || 'localhost')}${pathname}`
}
