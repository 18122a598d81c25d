import { EventEmitter, on } from 'node:events'
import type { ModelStatus } from '../../contract/model-status.js'
import { autoChoice, rememberOutcome } from '../models/embedded/auto-choice.js'
import { knownModels } from '../models/embedded/catalogue.js'
import { holds, type Machine, thisMachine } from '../models/embedded/machine.js'
import type { EmbeddedSettings } from '../models/model-settings.js'
import { notReady } from '../models/until-ready.js'
import type { Task, Written } from '../tools/task.js'
import { builtInWriter } from './built-in/built-in-writer.js'
import { embeddedWriter, type WriterOptions } from './embedded-writer.js'
import { tryWriter } from './trial.js'
import type { Writer, Writing } from './writer.js'

export interface AutoParts {
  machine: Machine
  open: typeof embeddedWriter
  trialMs: number
}

const usualParts: AutoParts = { machine: thisMachine, open: embeddedWriter, trialMs: 60_000 }

const useLarge = '"wingnote model use large"'
const offer = `The standard model is ready. This machine holds a better one, a 7 GB download: run ${useLarge}.`

/** The rest of an error's message is a cure for someone who asked for that model. */
const firstSentence = (message: string): string => message.split(/(?<=\.) (?=[A-Z])/)[0] ?? message
const asClause = (sentence: string): string => sentence.charAt(0).toLowerCase() + sentence.slice(1).replace(/\.$/, '')

/** Writes with `large` where this machine holds it and it has passed its trial, and otherwise with `standard`. */
export class AutoWriter implements Writer {
  readonly concurrency = 1
  private readonly parts: AutoParts
  private readonly closing = new AbortController()
  private current: ModelStatus = { state: 'loading', message: 'Starting the model' }
  private writer?: Writer

  constructor(
    private readonly settings: EmbeddedSettings,
    private readonly options: WriterOptions,
    parts: Partial<AutoParts> = {},
  ) {
    this.parts = { ...usualParts, ...parts }
    void this.start()
  }

  get runs(): string | undefined {
    return this.writer?.runs
  }

  status(): ModelStatus {
    return this.current
  }

  async write<Reading>(task: Task<string, unknown, Reading>, writing: Writing): Promise<Written<Reading>> {
    if (this.current.state !== 'ready' || !this.writer) throw notReady(this.current)
    return this.writer.write(task, writing)
  }

  async writeAtOnce<Reading>(
    task: Task<string, unknown, Reading>,
    writing: Writing,
  ): Promise<Written<Reading> | undefined> {
    return (this.current.state === 'ready' ? this.writer : builtInWriter())?.writeAtOnce?.(task, writing)
  }

  async close(): Promise<void> {
    this.closing.abort()
    this.current = { state: 'failed', message: 'The model has been shut down.' }
    await this.writer?.close()
  }

  private async start(): Promise<void> {
    const choice = await autoChoice(this.settings, this.parts.machine)
    if (choice.name === 'standard') return this.runStandard(choice.cause)
    await this.runLarge(choice.hasPassed).catch((error: Error) => this.leaveLarge(firstSentence(error.message)))
  }

  /** Lasts as long as the model does, and rejects with the cause of its end. */
  private async runLarge(hasPassed: boolean): Promise<void> {
    const events = new EventEmitter()
    const statuses = on(events, 'status', { signal: this.closing.signal }) as AsyncIterable<[ModelStatus]>
    const onStatus = (status: ModelStatus): void => void events.emit('status', status)
    const large = this.open('large', { onStatus, waitsForHub: false, onlyOnGpu: true })
    let needsTrial = !hasPassed
    for await (const [status] of statuses) {
      if (status.state === 'failed') throw notReady(status)
      if (status.state === 'ready' && needsTrial) {
        this.report({ state: 'loading', message: 'Trying the large model' })
        await tryWriter(large, this.parts.trialMs)
        await rememberOutcome(this.settings.dir, this.parts.machine)
        needsTrial = false
      }
      this.report(status.state === 'ready' ? { ...status, message: 'The large model is ready.' } : status)
    }
  }

  private async leaveLarge(cause: string): Promise<void> {
    if (this.closing.signal.aborted) return
    this.report({ state: 'loading', message: `Changing from the large model to the standard one: ${asClause(cause)}` })
    await rememberOutcome(this.settings.dir, this.parts.machine, cause)
    // First, so that its memory is free.
    await this.writer?.close()
    await this.runStandard(cause)
  }

  private async runStandard(cause?: string): Promise<void> {
    if (this.closing.signal.aborted) return
    let message =
      cause &&
      `The standard model is ready, in place of the large one: ${asClause(cause)}. To try again, run ${useLarge}.`
    this.open('standard', {
      onStatus: (status) => this.report(status.state === 'ready' && message ? { ...status, message } : status),
    })
    // The GPU is asked while the model loads, and only by a server, since a command shows no such line.
    const mayOffer = !cause && this.options.warmsUp
    if (!mayOffer || !(await holds(this.parts.machine, knownModels.large, this.settings))) return
    message = offer
    if (this.current.state === 'ready') this.report({ state: 'ready', message })
  }

  private open(name: string, options: WriterOptions): Writer {
    this.writer = this.parts.open({ ...this.settings, name }, { ...this.options, ...options })
    return this.writer
  }

  private report(status: ModelStatus): void {
    if (this.closing.signal.aborted) return
    this.current = status
    this.options.onStatus?.(status)
  }
}
