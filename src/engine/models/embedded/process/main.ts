// The entry point of the model's own process: a crash in native code ends here, and pages never wait on it.
import { rmSync } from 'node:fs'
import { WingnoteError } from '../../../../contract/errors.js'
import { routeThroughProxy } from '../../proxy.js'
import { FormRuntime } from './form-runtime.js'
import { loadLibrary } from './library.js'
import type { Call, FromProcess, Load, ToProcess } from './protocol.js'
import type { Runtime } from './runtime.js'
import { shareCores } from './share-cores.js'
import { GpuFailure, startRuntime } from './start-runtime.js'

const running = new Map<number, AbortController>()
let runtime: Runtime | FormRuntime
let lastCall: Promise<void> = Promise.resolve()
let lastStep = ''

// A terminal or a service manager signals the whole group, while the server may have requests to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})

// The callback keeps a send to a parent that has just gone from throwing.
const send = (message: FromProcess): void => void process.send?.(message, () => {})

function reportStep(message: string, done?: number): void {
  const progress = done === undefined ? undefined : Math.min(1, Math.floor(done * 100) / 100)
  if (lastStep === `${message}${progress}`) return
  lastStep = `${message}${progress}`
  send({ type: 'status', status: { state: 'loading', message, progress } })
}

// Native work cannot be interrupted, and a plain exit would wait for it.
const endAtOnce = (): void => void process.kill(process.pid, 'SIGKILL')

async function start(load: Load): Promise<void> {
  process.once('disconnect', () => rmSync(load.scratchDir, { recursive: true, force: true }))
  process.once('disconnect', endAtOnce)
  try {
    await routeThroughProxy(load.settings.proxy)
    const llama = await loadLibrary(load.settings.gpu)
    shareCores(llama)
    runtime = await startRuntime(llama, load, reportStep)
    const promptBytes = runtime instanceof FormRuntime ? runtime.promptBytes : undefined
    send({ type: 'status', status: { state: 'ready' }, promptBytes })
  } catch (error) {
    // The parent follows a start that dies with one on the CPU, in a process that holds none of the GPU's memory.
    if (error instanceof GpuFailure) return endAtOnce()
    send({ type: 'status', status: { state: 'failed', message: (error as Error).message } })
  }
}

async function answer(call: Call & { id: number }, signal: AbortSignal): Promise<void> {
  const { id } = call
  try {
    signal.throwIfAborted()
    if (call.type === 'fill') {
      await (runtime as FormRuntime).fill(call.form, (added) => send({ type: 'text', id, added }), signal)
      return send({ type: 'done', id })
    }
    for await (const line of (runtime as Runtime).write(call.prompt, call.slots, signal))
      send({ type: 'line', id, line })
    send({ type: 'done', id })
  } catch (error) {
    const { code, message } =
      error instanceof WingnoteError
        ? error
        : { code: 'model_failed' as const, message: 'The model failed while writing. Please try again.' }
    send({ type: 'failed', id, code, message })
  } finally {
    running.delete(id)
  }
}

process.on('message', (message: ToProcess) => {
  if (message.type === 'load') return void start(message)
  if (message.type === 'cancel') return running.get(message.id)?.abort()
  const controller = new AbortController()
  running.set(message.id, controller)
  lastCall = lastCall.then(() => answer(message, controller.signal))
})

// Each token's sampler holds native memory that V8 cannot see. Left to itself, it lets gigabytes pile up.
setInterval(() => running.size > 0 && globalThis.gc?.(), 2000).unref()

process.title = 'wingnote-model'
