// A server's life in small: opens the data folder, then writes for ever and reports each row that was acknowledged.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { openEmbeddedDatabase } from '../../src/db/embedded-database.js'
import { secrets } from '../../src/db/schema.js'

process.on('disconnect', () => process.exit())
process.send({ loaded: true })
const [dataDir] = await once(process, 'message')

try {
  const { db } = await openEmbeddedDatabase(dataDir)
  for (;;) {
    const name = randomUUID()
    await db.insert(secrets).values({ name, value: '' })
    process.send({ written: name })
    await setImmediate()
  }
} catch (error) {
  process.send({ refused: error.message })
}
