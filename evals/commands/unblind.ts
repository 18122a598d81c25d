import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { idFile, type Key, keyPath, type Label, labels } from '../blind/key.js'
import { readAnswers } from '../blind/read-answers.js'
import { saveLabels } from '../blind/saved-labels.js'
import { tally } from '../blind/tally.js'
import { scoreTable } from '../report/table.js'
import type { Results } from '../results.js'
import { share } from '../scores/score.js'
import { toolNames } from '../sets/case.js'

/** Scores the labels in a folder of sheets, and saves them for the report. */
export function unblind(results: Results, dir: string): string {
  const id = existsSync(join(dir, idFile)) && readFileSync(join(dir, idFile), 'utf8').trim()
  const key = id && results.readJson<Key>(keyPath(id))
  if (!key) throw new Error(`There is no key for ${dir}. Was it written by "blind" in this checkout?`)
  const files = (pattern: RegExp): string[] =>
    readdirSync(dir).flatMap((file) => (pattern.test(file) ? join(dir, file) : []))

  const numbers = key.cases.flatMap(({ options }) => options.map(({ number }) => number))
  const choices = Object.keys(labels) as Label[]
  const given = readAnswers(files(/^labels.*\.txt$/), new Map(numbers.map((number) => [number, choices])))
  const guesses = key.tones.flatMap((entries, index) => {
    const allowed = new Map(entries.map(({ number, candidates }) => [number, candidates]))
    const guessed = readAnswers(files(new RegExp(`^tones-${index + 1}\\.txt$`)), allowed)
    return entries.map(({ number, name, tone }) => ({
      name,
      right: guessed.has(number) ? guessed.get(number) === tone : undefined,
    }))
  })
  saveLabels(results, key, given)

  // A half-labelled case would favour whichever run's options happened to come first.
  const whole = key.cases.filter(({ options }) => options.every(({ number }) => given.has(number)))
  const overall = key.names.map((name) => {
    const tones = share(guesses.filter((guess) => guess.name === name).map(({ right }) => right))
    return { name, scores: { ...tally(name, whole, given), 'Tone guessed from four': tones } }
  })
  const byTool = toolNames.flatMap((tool) => {
    const cases = whole.filter((each) => each.tool === tool)
    const columns = key.names.map((name) => ({ name, scores: tally(name, cases, given) }))
    return cases.length > 0 ? scoreTable(`${tool}, model-labelled`, columns) : []
  })
  const unlabelled = numbers.filter((number) => !given.has(number))
  const unguessed = guesses.filter(({ right }) => right === undefined).length
  return [
    scoreTable(`${key.set}, model-labelled`, overall),
    ...byTool,
    ...(unlabelled.length > 0
      ? [
          `Left out, with their cases: ${unlabelled.length} unlabelled options, first ${unlabelled.slice(0, 10).join(' ')}`,
        ]
      : []),
    ...(unguessed > 0 ? [`Left out: ${unguessed} tones not guessed`] : []),
  ].join('\n\n')
}
