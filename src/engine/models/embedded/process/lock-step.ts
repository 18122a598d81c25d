import { randomInt } from 'node:crypto'
import type { LlamaContextSequence, Token, TokenBias } from 'node-llama-cpp'
import type { Line, Slot } from '../../model.js'
import { lineOpening } from './chat-format.js'
import { finishedText } from './finished-text.js'
import { rewind } from './prompt-reader.js'

interface Job {
  index: number
  slot: Slot
  /** Tokens that the sequence has yet to read: the label at first, then the token it last wrote. */
  unread: Token[]
  written: Token[]
}

interface Lane {
  sequence: LlamaContextSequence
  job?: Job
}

const sampling = {
  varied: { temperature: 0.6, minP: 0.1, topK: 40, topP: 1 },
  factual: { temperature: 0.2, minP: 0.1, topK: 40, topP: 1 },
}

/**
 * Writes a line in each sequence, all of which hold the same prompt. Every step is one pass over the weights for
 * all of them, which is what makes four lines cost little more than one. A lane that finishes takes the next slot.
 */
export async function* writeInLockStep(
  sequences: LlamaContextSequence[],
  slots: readonly Slot[],
  tokenBias: TokenBias,
  signal: AbortSignal,
): AsyncGenerator<Line> {
  const [first] = sequences
  if (!first) return
  const promptLength = first.nextTokenIndex
  const lead = ({ label }: Slot): Token[] => first.model.tokenize(lineOpening(label), false, 'trimLeadingSpace')
  const waiting = slots.map((slot, index): Job => ({ index, slot, unread: lead(slot), written: [] }))
  const lanes: Lane[] = sequences.map((sequence) => ({ sequence, job: waiting.shift() }))

  while (lanes.some((lane) => lane.job)) {
    signal.throwIfAborted()
    const stepping = lanesToStep(lanes)
    // llama.cpp splits a batch whose sequences differ in length, so every lane reads as many tokens as the others.
    const count = Math.min(...stepping.map((lane) => lane.job?.unread.length ?? 1))
    await Promise.all(stepping.map((lane) => step(lane, count, promptLength, tokenBias)))

    for (const lane of lanes) {
      const { job } = lane
      const text = job && finishedText(first.model, job.written)
      if (!job || (text === undefined && job.written.length < job.slot.maxTokens)) continue
      if (text) yield { slot: job.index, text }
      await rewind(lane.sequence, promptLength)
      lane.job = waiting.shift()
    }
  }
}

/** llama.cpp batches only neighbouring sequences, and four run faster than three, so idle lanes may tag along. */
function lanesToStep(lanes: Lane[]): Lane[] {
  const span = lanes.slice(
    lanes.findIndex((lane) => lane.job),
    lanes.findLastIndex((lane) => lane.job) + 1,
  )
  return span.length === 3 && lanes.length === 4 ? lanes : span
}

/**
 * Every lane must take the same path here, so that they reach the batch in order. Out of order, as `evaluate`'s
 * generators leave them, the batch splits and lanes now and then get each other's tokens.
 */
async function step({ sequence, job }: Lane, count: number, promptLength: number, tokenBias: TokenBias): Promise<void> {
  if (!job) {
    const filler = sequence.contextTokens[promptLength - 1] as Token
    await sequence.controlledEvaluate([[filler, { generateNext: { token: true } }]])
    return rewind(sequence, promptLength)
  }
  const tokens = job.unread.splice(0, count)
  const last = tokens.pop() as Token
  // The library's own seed is the clock's second, which would make the lanes agree.
  const options = { ...sampling[job.slot.factual ? 'factual' : 'varied'], tokenBias, seed: randomInt(2 ** 31) }
  const results = await sequence.controlledEvaluate([...tokens, [last, { generateNext: { token: true, options } }]])
  if (job.unread.length > 0) return
  const next = results.at(-1)?.next.token
  if (next == null) throw new Error('the model gave no token')
  job.written.push(next)
  job.unread.push(next)
}
