/** Runs tasks that share a key in turn. */
export class OneAtATime {
  readonly #latest = new Map<string, Promise<unknown>>()

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const turn = (this.#latest.get(key) ?? Promise.resolve()).then(task, task)
    this.#latest.set(key, turn)
    try {
      return await turn
    } finally {
      if (this.#latest.get(key) === turn) this.#latest.delete(key)
    }
  }
}
