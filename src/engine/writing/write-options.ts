import { WingnoteError } from '../../contract/errors.js'
import type { Option } from '../../contract/tool-answers.js'
import type { Check } from '../checks/check.js'
import { commonChecks } from '../checks/common-checks.js'
import { likeness } from '../checks/likeness.js'
import type { Model, Prompt, Slot } from '../models/model.js'
import { matchCase, matchEmoji, tidy } from '../text/tidy.js'
import type { Material } from './material.js'

export interface Move extends Omit<Slot, 'opening'> {
  openings?: readonly string[]
}

export interface OptionsOrder {
  prompt: Prompt
  material: Material
  /** The different things that an option could do, best first. */
  moves: readonly Move[]
  /** The tool's own checks, on top of those that every option passes. */
  checks: readonly Check[]
  count: number
  /** Whether two options are too much alike to offer both, if there is any other choice. */
  repeats?: (first: string, second: string) => boolean
  signal: AbortSignal
  onOption?: (option: Option) => void
}

export type Options = [Option, ...Option[]]

interface Candidate {
  text: string
  move: Move
  blemishes: number
}

const slotsPerRound = 8
const maxRounds = 3

/**
 * Writes candidates until enough have passed, and stops the model there. A flawless one is offered at once. One with
 * a blemish, or a move already made, waits in case better comes. One that fails a check is never offered.
 */
export async function writeOptions(model: Model, order: OptionsOrder): Promise<Options> {
  const { prompt, material, moves, count, signal, repeats } = order
  const checks = [...commonChecks(material, prompt), ...order.checks]
  const inLanguage = material.language && material.language !== 'English' ? `, in ${material.language}` : ''
  const chosen: Candidate[] = []
  const waiting: Candidate[] = []

  const cost = (candidate: Candidate): number => {
    if (chosen.some(({ text }) => likeness(text, candidate.text) === 1)) return Number.POSITIVE_INFINITY
    const repeatsText = chosen.some(({ text }) => repeats?.(text, candidate.text))
    const repeatsMove = chosen.some(({ move }) => move === candidate.move)
    return candidate.blemishes + (repeatsText ? 3 : 0) + (repeatsMove ? 1 : 0)
  }
  const chooseUpTo = (tolerance: number): boolean => {
    while (chosen.length < count) {
      const [best] = waiting.sort((a, b) => cost(a) - cost(b))
      if (!best || cost(best) > tolerance) return false
      chosen.push(best)
      waiting.shift()
      order.onOption?.({ id: chosen.length, text: best.text })
    }
    return true
  }
  const options = (): Options => chosen.map(({ text }, index) => ({ id: index + 1, text })) as Options

  for (let round = 0; round < maxRounds; round++) {
    const made = new Set(chosen.map(({ move }) => move))
    const wanted = [...moves.filter((move) => !made.has(move)), ...moves.filter((move) => made.has(move))]
    const planned = Array.from({ length: slotsPerRound }, (_, index) => wanted[index % wanted.length] as Move)
    const slots = planned.map((move, index): Slot => {
      const { openings = [], ...slot } = move
      const earlierTries = planned.slice(0, index).filter((other) => other === move).length
      // Openings are English. A move takes its own in turn, so that no two tries begin alike.
      const opening = inLanguage ? undefined : openings[(round * 2 + earlierTries) % openings.length]
      return { ...slot, label: slot.label + inLanguage, opening }
    })

    let seen = round * slotsPerRound
    for await (const line of model.write(prompt, slots, signal)) {
      const text = matchEmoji(tidy(line.text), material.all.text)
      const faults = checks.flatMap((check) => check(text) ?? [])
      if (faults.every((fault) => Number.isFinite(fault.cost))) {
        const move = planned[line.slot] as Move
        waiting.push({
          text: matchCase(text, material.subject.text),
          move,
          blemishes: faults.reduce((sum, { cost }) => sum + cost, 0),
        })
      }
      if (chooseUpTo(++seen < model.width ? 0 : round === 0 ? 1 : 3)) return options()
    }
    if (chooseUpTo(round === 0 ? 3 : 100)) return options()
  }
  throw new WingnoteError('model_failed', 'The model wrote nothing good enough to send this time. Please try again.')
}
