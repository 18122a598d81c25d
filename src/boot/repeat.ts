/** Runs a task on a timer, one round at a time. Returns the way to stop, which waits for a round in progress. */
export function repeat(
  { everyMs, atOnce = false }: { everyMs: number; atOnce?: boolean },
  task: (stop: AbortSignal) => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController()
  let round: Promise<void> | undefined
  const run = (): void => {
    round ??= task(stop.signal)
      .catch(onError)
      .finally(() => (round = undefined))
  }
  const timer = setInterval(run, everyMs)
  if (atOnce) run()
  return async () => {
    clearInterval(timer)
    stop.abort()
    await round
  }
}
