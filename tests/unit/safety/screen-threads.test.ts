import { expect, it } from 'vitest'
import { screenInThreads } from '../../../src/engine/safety/screen-threads.js'
import { conversation } from './conversation.js'

it('fails the request whose thread dies, and screens those behind it on a new one', async () => {
  const screen = screenInThreads(new URL('./mortal-worker.js', import.meta.url))
  const [died, next] = await Promise.allSettled([
    screen({ turns: conversation('die'), suspicions: [] }),
    screen({ turns: conversation('I will kill you'), suspicions: [], country: 'NZ' }),
  ])

  expect(died.status).toBe('rejected')
  expect(next.value).toMatchObject({ kind: 'threat', text: expect.stringContaining('call 111') })
})
