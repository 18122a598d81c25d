import { createDatabaseAt } from '../support/postgres/server.js'

/** An empty database, in the PostgreSQL of this run. */
export const emptyDatabase = async (options?: string) => ({
  DATABASE_URL: await createDatabaseAt(process.env.TEST_POSTGRES_URL, options),
})

/** For a test app whose data is all in the database that its `env` names. */
export const noFolderData = async (dataDir: string) => dataDir
