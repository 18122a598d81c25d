// The entry point of the model's own process: a crash in native code ends here, and pages never wait on it.
import { rmSync } from 'node:fs'
import { WingnoteError } from '../../../../contract/errors.js'
import { adapterFor, knownModels } from '../catalogue.js'
import { locateWeights } from '../weights/locate-weights.js'
import { loadWeights } from './load-weights.js'
import type { Call, FromProcess, ToProcess } from './protocol.js'
import { Runtime } from './runtime.js'
import { shareCores } from './share-cores.js'

const running = new Map<number, AbortController>()
let runtime: Runtime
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

async function load({ settings, scratchDir, prepare }: Extract<ToProcess, { type: 'load' }>): Promise<void> {
  process.once('disconnect', () => rmSync(scratchDir, { recursive: true, force: true }))
  // Native work cannot be interrupted, and a plain exit would wait for it.
  process.once('disconnect', () => process.kill(process.pid, 'SIGKILL'))
  try {
    const file = await locateWeights(settings, reportStep)
    reportStep('Loading the model', 0)
    const weights = await loadWeights(file, settings.gpu, (done) => reportStep('Loading the model', done))
    shareCores(weights.llama)
    runtime = await Runtime.open(weights, {
      ...knownModels[settings.name],
      adapter: adapterFor(settings),
      file,
      cacheDir: settings.dir,
      scratchDir,
    })
    for (const [index, prompt] of prepare.entries()) {
      reportStep('Warming up the model', index / prepare.length)
      await runtime.prepare(prompt)
    }
    send({ type: 'status', status: { state: 'ready' } })
  } catch (error) {
    send({ type: 'status', status: { state: 'failed', message: explainLoadFailure(error) } })
  }
}

function explainLoadFailure(error: unknown): string {
  if (error instanceof WingnoteError) return error.message
  return (
    `The model could not be loaded (${(error as Error).message.replace(/\.$/, '')}). ` +
    'Check that the file is a whole GGUF chat model. If memory is short, set WINGNOTE_MODEL=compact.'
  )
}

async function answer(call: Call & { id: number }, signal: AbortSignal): Promise<void> {
  const { id } = call
  try {
    signal.throwIfAborted()
    if (call.type === 'fits') return send({ type: 'done', id, value: runtime.fits(call.prompt) })
    if (call.type === 'choose') {
      return send({ type: 'done', id, value: await runtime.choose(call.prompt, call.questions, signal) })
    }
    for await (const line of runtime.write(call.prompt, call.slots, signal)) send({ type: 'line', id, line })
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
  if (message.type === 'load') return void load(message)
  if (message.type === 'cancel') return running.get(message.id)?.abort()
  const controller = new AbortController()
  running.set(message.id, controller)
  lastCall = lastCall.then(() => answer(message, controller.signal))
})

// Each token's sampler holds native memory that V8 cannot see. Left to itself, it lets gigabytes pile up.
setInterval(() => running.size > 0 && globalThis.gc?.(), 2000).unref()

// Ctrl-C reaches the whole process group. The parent decides when this one ends.
process.on('SIGINT', () => {})
process.title = 'wingnote-model'
