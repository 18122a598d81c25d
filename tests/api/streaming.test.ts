import { expect, it, onTestFinished, vi } from 'vitest'
import { options, scam, scamNotice } from '../support/scripted-engine.js'
import { heldApp, replies, replyTo } from './setup.js'

it('delivers each option as it is written, with nothing that would buffer it', async () => {
  const { app, call } = await heldApp()
  const stream = await (await app.signUp()).stream(replies, replyTo())

  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'x-accel-buffering': 'no',
  })
  expect(stream.response.headers.has('Content-Encoding')).toBe(false)
  expect(await stream.next()).toEqual({ event: 'status', data: { position: 0 } })
  for (const data of options) {
    ;(await call(0)).sendOption()
    expect(await stream.next()).toEqual({ event: 'option', data })
  }
})

it('ends with an error event that carries the notice when the model dies midway', async () => {
  const { app, call } = await heldApp()
  const stream = await (await app.signUp()).stream(replies, replyTo(scam))
  ;(await call(0)).fail()

  expect((await stream.rest()).at(-1)).toEqual({
    event: 'error',
    data: { status: 503, code: 'model_failed', message: 'The model stopped.', notice: scamNotice },
  })
})

it('sends a comment while the model is silent', async () => {
  const { app } = await heldApp()
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const { response } = await app.visitor().stream(replies, replyTo())
  vi.advanceTimersByTime(15_000)

  let text = ''
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk
    if (text.includes('\n\n:')) break
  }
  expect(text).toMatch(/^event: status\n.*\n\n: .*\n\n$/)
})

it('tells a waiting user when the server stops, and charges the trial nothing', async () => {
  const { app, engine } = await heldApp({ WINGNOTE_ANON_DAILY: '1' })
  const stream = await app.visitor().stream(replies, replyTo())
  await app.restart()

  expect((await stream.rest()).at(-1).data).toMatchObject({
    code: 'busy',
    message: expect.stringContaining('shutting'),
  })
  engine.script.held = false
  expect((await app.visitor().post(replies, replyTo())).status).toBe(200)
  expect(app.logs).toEqual([])
})
