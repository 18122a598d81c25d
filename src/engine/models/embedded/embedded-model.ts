import type { ModelStatus } from '../../../contract/model-status.js'
import type { CapableModel, Filling, FormCall } from '../capable-model.js'
import type { Line, Model, Prompt, Slot } from '../model.js'
import type { EmbeddedSettings } from '../model-settings.js'
import { notReady } from '../until-ready.js'
import { knownModels } from './catalogue.js'
import { ModelProcess } from './model-process.js'

export interface EmbeddedOptions {
  /** Prompts whose fixed text is read before the model counts as ready, so that no user waits for it. */
  prepare?: readonly Prompt[]
  onStatus?: (status: ModelStatus) => void
  /** Waits out an outage of the model hub however long it lasts, as a server should. A command gives up. */
  waitsForHub?: boolean
  /** Fails if it does not start on the GPU, where otherwise it would try the CPU. */
  onlyOnGpu?: boolean
}

const maxFailedStarts = 3

/**
 * A GGUF model in a child process that is started again when it dies or hangs. It loads in the background, and is then
 * either a capable model or a small one.
 */
export class EmbeddedModel implements Model, CapableModel {
  readonly name = 'The model'
  readonly englishOnly?: boolean
  readonly concurrency = 1
  promptBytes = 0
  private process?: ModelProcess
  private current: ModelStatus = { state: 'loading', message: 'Starting the model' }
  private failedStarts = 0

  constructor(
    private settings: EmbeddedSettings,
    private readonly options: EmbeddedOptions = {},
  ) {
    this.englishOnly = knownModels[settings.name]?.englishOnly
    this.start()
  }

  /** Known once it is ready, since a file has to be fetched and read to tell. */
  get isCapable(): boolean {
    return this.promptBytes > 0
  }

  status(): ModelStatus {
    return this.current
  }

  async *write(prompt: Prompt, slots: readonly Slot[], signal: AbortSignal): AsyncGenerator<Line> {
    for await (const answer of this.readyProcess().call({ type: 'write', prompt, slots }, signal)) {
      if (answer.type === 'line') yield answer.line
    }
  }

  async fill(form: FormCall, { signal, onText }: Filling): Promise<string> {
    let text = ''
    for await (const answer of this.readyProcess().call({ type: 'fill', form }, signal)) {
      if (answer.type !== 'text') continue
      text += answer.added
      await onText?.(text)
    }
    return text
  }

  async close(): Promise<void> {
    this.current = { state: 'failed', message: 'The model has been shut down.' }
    await this.process?.end()
  }

  private readyProcess(): ModelProcess {
    if (this.current.state === 'ready' && this.process) return this.process
    throw notReady(this.current)
  }

  private start(): void {
    try {
      const { prepare = [], waitsForHub = false } = this.options
      this.process = new ModelProcess({ settings: this.settings, prepare, waitsForHub }, ({ status, promptBytes }) => {
        this.promptBytes = promptBytes ?? this.promptBytes
        if (this.current.state !== 'failed') this.report(status)
        if (status.state === 'failed') void this.process?.end()
      })
      void this.process.exited.then(() => this.restart())
    } catch (error) {
      const cause = `The model's process could not be started (${(error as NodeJS.ErrnoException).code}).`
      this.report({ state: 'failed', message: `${cause} Check that the temporary folder exists and has room.` })
    }
  }

  private restart(): void {
    if (this.current.state === 'failed') return
    this.failedStarts = this.current.state === 'ready' ? 0 : this.failedStarts + 1
    if (this.failedStarts > 0 && this.options.onlyOnGpu) {
      this.report({ state: 'failed', message: 'The model did not start on the GPU.' })
    } else if (this.failedStarts < maxFailedStarts) {
      // A start that dies may have met a GPU that is too small, or a faulty driver.
      const leavesGpu = this.failedStarts > 0
      if (leavesGpu) this.settings = { ...this.settings, gpu: false }
      this.report({ state: 'loading', message: leavesGpu ? 'Restarting the model on the CPU' : 'Restarting the model' })
      this.start()
    } else {
      this.report({
        state: 'failed',
        message:
          'The model keeps crashing as it starts, most often for lack of memory. Run "wingnote model use compact".',
      })
    }
  }

  private report(status: ModelStatus): void {
    this.current = status
    this.options.onStatus?.(status)
  }
}
