import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import type { Line, Model, Prompt, Question, Slot } from '../../src/engine/models/model.js'

export const prompt: Prompt = {
  instructions: 'You write one short, friendly text message in reply to a match on a dating app.',
  examples: [
    { input: 'Match: I baked bread today', answers: [{ label: 'Asking a follow-up', text: 'Nice! What kind?' }] },
    { input: 'Match: off to the beach', answers: [{ label: 'Showing interest', text: 'That sounds lovely.' }] },
  ],
  input: 'Match: I just got back from a week in Lisbon',
}

export const slots: Slot[] = [
  { label: 'Asking a follow-up', opening: 'How', maxTokens: 60 },
  { label: 'Showing interest', maxTokens: 60 },
  { label: 'What the message is about', maxTokens: 60, factual: true },
]

export const questions: Question[] = [
  { ask: 'Is the match asking a question?', choices: ['yes', 'no'] },
  { ask: 'How does the match sound?', choices: ['happy', 'sad', 'angry'] },
]

export const neverAborted = new AbortController().signal

export async function collect(lines: AsyncIterable<Line>) {
  const collected: Line[] = []
  for await (const line of lines) collected.push(line)
  return collected
}

interface SuiteOptions {
  /** How long the model may take to be ready. */
  readyWithinMs?: number
}

/** What holds for every Model, however good or bad its words are. */
export function describeModel(
  name: string,
  open: () => Promise<Model>,
  { readyWithinMs = 100_000 }: SuiteOptions = {},
) {
  describe(`${name}, as a model`, () => {
    let model: Model
    const write = (signal = neverAborted) => collect(model.write(prompt, slots, signal))
    const choose = (signal = neverAborted) => model.choose(prompt, questions, signal)

    beforeAll(async () => {
      model = await open()
      await vi.waitUntil(() => model.status().state !== 'loading', { timeout: readyWithinMs, interval: 100 })
    }, readyWithinMs + 20_000)
    afterAll(() => model?.close())

    it('is ready, and says how much it can do at once', () => {
      expect(model.status()).toMatchObject({ state: 'ready' })
      for (const count of [model.concurrency, model.width]) {
        expect(count).toSatisfy(Number.isInteger)
        expect(count).toBeGreaterThan(0)
      }
    })

    it('has room for a short prompt and none for an enormous one', async () => {
      expect(await model.fits(prompt)).toBe(true)
      expect(await model.fits({ ...prompt, input: 'Match: and then another thing. '.repeat(8000) })).toBe(false)
    })

    it('fills each slot at most once, with whole text', async () => {
      const lines = await write()
      expect(lines.length).toBeGreaterThan(0)
      expect(new Set(lines.map((line) => line.slot)).size).toBe(lines.length)
      for (const { slot, text } of lines) {
        expect([...slots.keys()]).toContain(slot)
        expect(text.trim()).not.toBe('')
        expect(text).not.toMatch(/\uFFFD|<\/?think>/)
      }
    })

    it('gives each question probabilities that sum to one', async () => {
      const answers = await choose()
      expect(answers.map((answer) => answer.length)).toEqual(questions.map((question) => question.choices.length))
      for (const probabilities of answers) {
        expect(Math.min(...probabilities)).toBeGreaterThanOrEqual(0)
        expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1, 4)
      }
    })

    describe.each([
      ['write', write],
      ['choose', choose],
    ])('%s', (_, call) => {
      const reason = new Error('The user left.')

      it('rejects with the reason of a signal that has already aborted', async () => {
        await expect(call(AbortSignal.abort(reason))).rejects.toBe(reason)
      })

      it('rejects with the reason when aborted under way, and works afterwards', async () => {
        const controller = new AbortController()
        const pending = call(controller.signal)
        controller.abort(reason)
        await expect(pending).rejects.toBe(reason)
        expect((await call()).length).toBeGreaterThan(0)
      })
    })

    it('works after a reader stops at the first line', async () => {
      for await (const _ of model.write(prompt, slots, neverAborted)) break
      expect(await choose()).toHaveLength(questions.length)
    })
  })
}
