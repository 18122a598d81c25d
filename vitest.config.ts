import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/no-stray-errors.ts'],
    // The model's child process inherits this, and so can start from the TypeScript source.
    execArgv: ['--import', 'tsx'],
    // The model and the browser each want every core.
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
})
