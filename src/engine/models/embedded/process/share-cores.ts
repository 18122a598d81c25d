import { availableParallelism, cpus } from 'node:os'
import type { Llama } from 'node-llama-cpp'

const sampleMs = 250

/** Every core on a small machine. On a large one, hyper-threads and efficiency cores only hold the others back. */
export const usableCores = (llama: Llama): number => Math.min(availableParallelism(), Math.max(4, llama.cpuMathCores))

/**
 * Keeps the model's threads to the cores that nothing else is using. The threads wait for each other by spinning,
 * so one that has to share a core makes all of them many times slower than one thread fewer would be.
 */
export function shareCores(llama: Llama): void {
  const cores = usableCores(llama)
  let last = sample()
  setInterval(() => {
    const now = sample()
    const spareCores = (now.spareMs - last.spareMs) / (now.at - last.at)
    last = now
    llama.maxThreads = Math.max(1, Math.min(cores, Math.floor(spareCores + 0.4)))
  }, sampleMs).unref()
}

/** Processor time that was ours, or nobody's. */
function sample(): { at: number; spareMs: number } {
  const { user, system } = process.cpuUsage()
  const idleMs = cpus().reduce((sum, cpu) => sum + cpu.times.idle, 0)
  return { at: performance.now(), spareMs: idleMs + (user + system) / 1000 }
}
