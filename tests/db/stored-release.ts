// The database folder that release 0.1.0 left after use through its API, and what that API answered. Never remake it.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { brotliDecompressSync } from 'node:zlib'
import { expect } from 'vitest'
import { password, type TestApp } from '../support/test-app.js'
import stored from './stored-0.1.0.json'

export async function asStoredRelease(dataDir: string) {
  const input = brotliDecompressSync(readFileSync(new URL('stored-0.1.0.tar.br', import.meta.url)))
  execFileSync('tar', ['-xf', '-', '-C', dataDir], { input })
  return dataDir
}

/** Its users find all as they left it, and the links in their mail still work. The app must be in paid mode. */
export async function expectUsersCarryOn(app: TestApp) {
  app.passTime(Date.parse(stored.madeAt) - app.now().getTime())
  const returning = app.visitor({ Cookie: stored.cookie })
  // The portal is offered only where Stripe is set up, which here it is not.
  for (const [path, { hasBillingAccount: _, ...body }] of Object.entries(stored.answers)) {
    expect((await returning.get(path)).body).toMatchObject(body)
  }

  const visitor = app.visitor()
  expect((await visitor.get(`/api/verify-email/${stored.verifyToken}`)).status).toBe(200)
  expect((await visitor.post(`/api/unsubscribe?token=${stored.unsubscribeToken}`, {})).status).toBe(200)
  expect((await visitor.post('/api/login', { username: 'sam@example.com', password })).body.isVerified).toBe(true)
  expect((await visitor.get('/api/subscription')).body.tier).toBe('pro')
  // The third account was deleted, and its id must not come back.
  expect((await app.signUp()).user.id).toBe(4)
}
