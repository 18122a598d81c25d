import { onTestFinished, vi } from 'vitest'
import { scriptedEngine } from '../support/scripted-engine.js'
import { startTestApp, type TestAppOptions } from '../support/test-app.js'

/** An app that lasts for one test. */
export async function freshApp(options?: TestAppOptions) {
  const app = await startTestApp(options)
  onTestFinished(app.close)
  return app
}

/** An app whose model answers only when the test says so. */
export async function heldApp(env = {}, script = {}) {
  const engine = scriptedEngine({ held: true, ...script })
  const call = (index: number) => eventually(() => engine.calls[index])
  return { app: await freshApp({ engine, env }), engine, call }
}

export const eventually = <Value>(read: () => Value) => vi.waitUntil(read, { timeout: 20_000, interval: 10 })

export const replies = '/api/generate-replies'
export const replyTo = (messageToReplyTo = 'How was your day?') => ({
  mode: 'tone_reply',
  messageToReplyTo,
  selectedTone: 'playful',
})

export const paid = { WINGNOTE_PLAN_MODE: 'paid' }
export const behindProxy = { WINGNOTE_TRUST_PROXY: '1' }
export const from = (address: string) => ({ 'X-Forwarded-For': address })
export const statusesOf = (responses: { status: number }[]) => responses.map(({ status }) => status).sort()
export const atOnce = <Result>(count: number, send: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => send(index)))
