import type { Attempt } from '../../contract/model-choice.js'
import { untilReady } from '../../engine/models/until-ready.js'
import { trialMessage, tryWriter } from '../../engine/writers/trial.js'
import type { Writer } from '../../engine/writers/writer.js'

/** Waits for the model to load, however long that takes, and has it write three replies. */
export async function testModel(
  writer: Writer,
  withinMs: number,
  cancel: AbortSignal = new AbortController().signal,
): Promise<Attempt['trial']> {
  const cancellable: Writer = {
    concurrency: 1,
    runs: writer.runs,
    status() {
      cancel.throwIfAborted()
      return writer.status()
    },
    write: (task, writing) => writer.write(task, { ...writing, signal: AbortSignal.any([writing.signal, cancel]) }),
    close: () => writer.close(),
  }
  await untilReady(cancellable)
  return { message: trialMessage, ...(await tryWriter(cancellable, withinMs)) }
}
