import { defineConfig } from 'drizzle-kit'

// After changing the schema: npx drizzle-kit generate --name what-changed
export default defineConfig({ dialect: 'postgresql', schema: './src/db/schema.ts', out: './src/db/migrations' })
