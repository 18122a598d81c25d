import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { withDatabaseAsItIs } from '../../src/boot/open-database.js'
import { restore } from '../../src/boot/restore.js'
import { readSettings } from '../../src/boot/settings.js'
import { day } from '../../src/core/durations.js'
import { openEmbeddedDatabase } from '../../src/db/embedded-database.js'
import { freshApp, paid } from '../api/setup.js'
import { allRows } from '../support/all-rows.js'
import { makeFolder, removeFolder, scratchFolder } from '../support/data-folder.js'
import { asStoredRelease, expectUsersCarryOn } from './stored-release.js'

const rowsIn = (dataDir: string) => withDatabaseAsItIs({ dataDir }, {}, allRows)

let asReleased: Record<string, object[]>
beforeAll(async () => {
  const dataDir = await asStoredRelease(makeFolder())
  asReleased = await rowsIn(dataDir).finally(() => removeFolder(dataDir))
})

it('keeps every value through every migration, after a backup that gives back the old database', async () => {
  expect(Object.keys(asReleased).filter((table) => asReleased[table].length === 0)).toEqual([])
  const dataDir = await asStoredRelease(scratchFolder())
  const { db, upgradeBackup, close } = await openEmbeddedDatabase(dataDir)
  expect(await allRows(db).finally(close)).toMatchObject(asReleased)

  await restore(readSettings({ WINGNOTE_DATA_DIR: dataDir }), upgradeBackup)
  expect(await rowsIn(dataDir)).toEqual(asReleased)
})

it('lets its users carry on, and says where the backup is', async () => {
  const app = await freshApp({ env: paid, fill: asStoredRelease })
  expect(app.printed.join('\n')).toContain(join(app.dataDir, 'backups', 'before-migration-0002.jsonl.gz'))
  await expectUsersCarryOn(app)
})

it('does not migrate when the backup cannot be written', async () => {
  const dataDir = await asStoredRelease(scratchFolder())
  writeFileSync(join(dataDir, 'backups'), '')

  await expect(openEmbeddedDatabase(dataDir)).rejects.toThrow(/a file is in the way.*not upgraded/)
  expect(await rowsIn(dataDir)).toEqual(asReleased)
})

it("deletes that backup after 30 days, and never the operator's own", async () => {
  const dataDir = await asStoredRelease(scratchFolder())
  const folder = join(dataDir, 'backups')
  const longAgo = new Date(Date.now() - 31 * day)
  mkdirSync(folder)
  for (const name of ['before-migration-0001.jsonl.gz', 'wingnote-old.jsonl.gz']) {
    writeFileSync(join(folder, name), '')
    utimesSync(join(folder, name), longAgo, longAgo)
  }

  const { maintain, close } = await openEmbeddedDatabase(dataDir)
  await maintain().finally(close)
  expect(readdirSync(folder).sort()).toEqual(['before-migration-0002.jsonl.gz', 'wingnote-old.jsonl.gz'])
})
