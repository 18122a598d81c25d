import { expect, it } from 'vitest'
import { withDatabaseAsItIs } from '../../src/boot/open-database.js'
import { freshApp, paid } from '../api/setup.js'
import { asStoredRelease, expectUsersCarryOn } from '../db/stored-release.js'
import { allRows } from '../support/all-rows.js'
import { startCommand } from '../support/command.js'
import { scratchFolder, withDatabase } from '../support/data-folder.js'
import { emptyDatabase, noFolderData } from './setup.js'

const move = (env: Record<string, string>) => startCommand(['move-to-postgres'], env, scratchFolder()).finished
const refusal = (cause: string) => ({ code: expect.toBeOneOf([1, 2]), stderr: expect.stringContaining(cause) })

it("moves an earlier release's data whole, once, and its users carry on", async () => {
  const dataDir = await asStoredRelease(scratchFolder())
  const target = await emptyDatabase()
  const env = { WINGNOTE_DATA_DIR: dataDir, ...target }
  const before = await withDatabaseAsItIs({ dataDir }, {}, allRows)

  expect(await move(env)).toMatchObject({ code: 0, stdout: expect.stringContaining('Rows copied') })
  expect(await withDatabaseAsItIs({ dataDir, databaseUrl: target.DATABASE_URL }, {}, allRows)).toEqual(before)
  expect(await withDatabaseAsItIs({ dataDir }, {}, allRows)).toEqual(before)
  expect(await move(env)).toMatchObject(refusal('There is already data at'))

  await expectUsersCarryOn(await freshApp({ env: { ...paid, ...target }, fill: noFolderData }))
})

it('refuses while a server uses either database, and accepts one that a server has only started on', async () => {
  const target = await emptyDatabase()
  const embedded = await freshApp({ fill: withDatabase })
  const user = await embedded.signUp()
  const shared = await freshApp({ env: target, fill: noFolderData })
  const env = { WINGNOTE_DATA_DIR: embedded.dataDir, ...target }

  expect(await move(env)).toMatchObject(refusal('is using the data folder'))
  await embedded.stop()
  expect(await move(env)).toMatchObject(refusal('Stop every server first'))
  await shared.stop()
  expect((await move(env)).code).toBe(0)

  await shared.restart()
  expect((await shared.visitor({ Cookie: user.jar.cookie }).get('/api/user')).body).toEqual(user.user)
})

it('says what is missing', async () => {
  expect(await move({})).toMatchObject(refusal('Set DATABASE_URL'))
  expect(await move(await emptyDatabase())).toMatchObject(refusal('There is no database in'))
})
