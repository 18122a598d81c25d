import { EventEmitter } from 'node:events'
import { sql } from 'drizzle-orm'
import PQueue from 'p-queue'
import type { ErrorCode } from '../../contract/errors.js'
import type { ToolName } from '../../contract/tool-requests.js'
import type { Database } from '../../db/database.js'
import { dailyCounts } from '../../db/schema.js'
import { utcDay } from './days.js'

interface Names {
  answer: ToolName
  failure: ErrorCode
}

type Count = typeof dailyCounts.$inferSelect

/** Counts in memory until saved, so that a flood of refusals costs no writes and the database's own outage counts. */
export class Tally extends EventEmitter<Record<keyof Names, [string]>> {
  readonly #unsaved = new Map<string, Count>()
  readonly #saves = new PQueue({ concurrency: 1 })

  constructor(
    private readonly db: Database,
    private readonly now: () => Date,
  ) {
    super()
  }

  count<Kind extends keyof Names>(kind: Kind, name: Names[Kind]): void {
    this.#add({ day: utcDay(this.now()), kind, name, count: 1 })
    this.emit<keyof Names>(kind, name)
  }

  /** Waits for any save in progress, so that all that has been counted can then be read. */
  save(): Promise<void> {
    return this.#saves.add(() => this.#write())
  }

  async #write(): Promise<void> {
    // In one order on every server, or two could deadlock.
    const counts = [...this.#unsaved].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, count]) => count)
    if (counts.length === 0) return
    this.#unsaved.clear()
    try {
      await this.db
        .insert(dailyCounts)
        .values(counts)
        .onConflictDoUpdate({
          target: [dailyCounts.day, dailyCounts.kind, dailyCounts.name],
          set: { count: sql`${dailyCounts.count} + excluded.count` },
        })
    } catch (error) {
      for (const count of counts) this.#add(count)
      throw error
    }
  }

  #add(more: Count): void {
    const key = `${more.day} ${more.kind} ${more.name}`
    this.#unsaved.set(key, { ...more, count: more.count + (this.#unsaved.get(key)?.count ?? 0) })
  }
}
