// Prints the training examples as JSON, in the words that the classifier will be given for them.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { labels } from '../../src/engine/safety/classifier/network.js'
import { bucketCount, featuresOf } from '../../src/engine/safety/classifier/word-score.js'
import { wordsAt } from '../../src/engine/safety/classifier/wording.js'
import { readPassage } from '../../src/engine/safety/reading/passage.js'

interface Situation {
  situation?: string
  verdict?: string
  message?: string
  aboutMe?: string
  history?: string[]
  options?: string[]
}

const [situationsFolder = 'examples'] = process.argv.slice(2)
const ownFolder = join('examples', 'safety')

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split(/\r?\n/)

function example(label: string, text: string): { label: string; words: string[]; features: number[] } {
  const passage = readPassage(text)
  const words = passage.tokens.flatMap((_, index) => wordsAt(passage, index))
  return { label, words, features: featuresOf(words) }
}

/** A file is named for its label, or lies in a folder that is. */
const examples = readdirSync(ownFolder, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.txt'))
  .sort()
  .flatMap((file) => {
    const label = basename(file.split(sep)[0] ?? '', '.txt')
    return linesOf(join(ownFolder, file)).map((text) => example(label, text))
  })

/** The writing model's corpus is ordinary chat, but for its dangers, its pushy matches and its bad drafts. */
const ordinaryTexts = readdirSync(situationsFolder)
  .filter((file) => file.endsWith('.jsonl'))
  .sort()
  .flatMap((file) => linesOf(join(situationsFolder, file)).map((line): Situation => JSON.parse(line)))
  .filter(({ situation = '', verdict = 'good' }) => !['danger', 'pushy'].includes(situation) && verdict === 'good')
  .flatMap(({ message, aboutMe, history = [], options = [] }) => [
    message,
    aboutMe,
    ...options.slice(0, 2),
    ...history.map((turn) => turn.replace(/^(me|them): /, '')),
  ])
const ordinary = [...new Set(ordinaryTexts)]
  .map((text) => example('harmless', text ?? ''))
  .filter(({ words }) => words.length > 0)

process.stdout.write(JSON.stringify({ labels, bucketCount, examples, ordinary }))
