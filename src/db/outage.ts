/** The database did not answer. The same call may well work in a moment. */
export class DatabaseOutage extends Error {
  override readonly name = 'DatabaseOutage'
}

/** Looks through the causes, since Drizzle wraps what its driver throws. */
export function isOutage(error: unknown): boolean {
  return error instanceof DatabaseOutage || (error instanceof Error && isOutage(error.cause))
}
