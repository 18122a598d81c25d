import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { secrets, users } from '../../src/db/schema.js'
import { scratchFolder, withDatabase } from '../support/data-folder.js'
import { eventually, openForTest, writer } from './writer.js'

it('has every acknowledged row after kill -9, time after time', { timeout: 120_000 }, async () => {
  const dataDir = await withDatabase(scratchFolder())
  const acknowledged = []
  for (const rows of [1, 40, 200]) {
    const server = await writer()
    server.open(dataDir)
    await eventually(() => server.seen.written.length >= rows)
    await server.kill()
    acknowledged.push(...server.seen.written)
  }

  const { db } = await openForTest(dataDir)
  expect((await db.select().from(secrets)).map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged))
})

it('starts after kill -9 in the middle of the first start', { timeout: 120_000 }, async () => {
  const dataDir = scratchFolder()
  const server = await writer()
  server.open(dataDir)
  await eventually(() => readdirSync(dataDir).some((name) => existsSync(join(dataDir, name, 'base'))))
  await server.kill()
  expect(existsSync(join(dataDir, 'database'))).toBe(false)

  const { db } = await openForTest(dataDir)
  expect(await db.$count(users)).toBe(0)
  expect(readdirSync(dataDir).sort()).toEqual(['database', 'lock'])
})

it('leaves a damaged database as it is, and says what to do', async () => {
  const dataDir = scratchFolder()
  mkdirSync(join(dataDir, 'database'))
  writeFileSync(join(dataDir, 'database/PG_VERSION'), 'rubbish')
  const server = await writer()
  server.open(dataDir)

  expect(await eventually(() => server.seen.refused)).toMatch(/could not be opened.*restore a copy/)
  expect(readdirSync(join(dataDir, 'database'))).toContain('PG_VERSION')
})
