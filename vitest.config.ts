import { defaultExclude, defineConfig } from 'vitest/config'

const onPostgres = process.env.TEST_DATABASE === 'postgres'
/** These never open a database, so running them again on PostgreSQL would show nothing new. */
const withoutDatabase = 'tests/{chats,engine,evals,models,plans,safety,surface,training,web}/**'
const aboutTheEmbedded = 'tests/db/{crashes,fsync,full-disk,lock,stored-release,upgrade}.test.ts'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: [...defaultExclude, ...(onPostgres ? [withoutDatabase, aboutTheEmbedded] : ['tests/postgres/**'])],
    globalSetup: onPostgres ? ['tests/support/postgres/global-setup.ts'] : [],
    setupFiles: ['tests/support/no-stray-errors.ts'],
    // The model's child process inherits this, and so can start from the TypeScript source.
    execArgv: ['--import', 'tsx'],
    // The model and the browser each want every core.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
