import { createHash } from 'node:crypto'
import { circaRows } from './circa.js'
import { corpusFiles, readRows } from './corpus.js'
import { judgedLessons } from './judged.js'
import { type Branch, lessonOf } from './lessons.js'

/** The model learns to write before it learns to judge. */
const lessonsBeforeJudging = 1450

const asLine = (lesson: Branch[]): string => JSON.stringify(lesson)

/** In an order that looks random, and is the same every time. */
const shuffled = (lines: string[]): string[] =>
  lines
    .map((line) => ({ line, key: createHash('sha256').update(line).digest('hex') }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ line }) => line)

/** Every lesson as a line of JSON, in the order in which they are taught. */
export function syllabus(circaFile: string): string[] {
  const lines = shuffled([...corpusFiles().flatMap(readRows), ...circaRows(circaFile)].map(lessonOf).map(asLine))
  const judged = shuffled(judgedLessons().map(asLine))
  const later = [lines.slice(lessonsBeforeJudging), judged]
    .flatMap((group) => group.map((line, index) => ({ line, place: index / group.length })))
    .sort((one, other) => one.place - other.place)
  return [...lines.slice(0, lessonsBeforeJudging), ...later.map(({ line }) => line)]
}
