import type { ModelStatus } from '../../contract/model-status.js'
import type { Task, Written } from '../tools/task.js'
import type { Writer, Writing } from './writer.js'

/** Gives each task to the writer of the moment. One that is replaced finishes its tasks, and is then closed. */
export class SwitchingWriter implements Writer {
  #current: Writer
  /** Every writer that is open, with its unfinished tasks. */
  readonly #tasks = new Map<Writer, Set<Promise<unknown>>>()

  constructor(first: Writer) {
    this.#current = first
    this.#tasks.set(first, new Set())
  }

  get current(): Writer {
    return this.#current
  }

  get concurrency(): number {
    return this.#current.concurrency
  }

  status(): ModelStatus {
    return this.#current.status()
  }

  write<Reading>(task: Task<string, unknown, Reading>, writing: Writing): Promise<Written<Reading>> {
    const tasks = this.#tasks.get(this.#current)
    const written = this.#current.write(task, writing)
    tasks?.add(written)
    return written.finally(() => tasks?.delete(written))
  }

  get writeAtOnce(): Writer['writeAtOnce'] {
    return this.#current.writeAtOnce?.bind(this.#current)
  }

  /** Takes effect at once, and resolves when the old writer is closed. */
  async switchTo(next: Writer): Promise<void> {
    const old = this.#current
    if (next === old) return
    this.#current = next
    this.#tasks.set(next, new Set())
    await Promise.allSettled(this.#tasks.get(old) ?? [])
    if (this.#tasks.delete(old)) await old.close()
  }

  async close(): Promise<void> {
    const open = [...this.#tasks.keys()]
    this.#tasks.clear()
    await Promise.all(open.map((writer) => writer.close()))
  }
}
