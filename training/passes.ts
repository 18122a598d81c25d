import { createHash } from 'node:crypto'
import { circaRows } from './circa.js'
import { corpusFiles, readRows } from './corpus.js'
import { type Branch, lessonOf } from './lessons.js'

export interface Pass {
  lessons: Branch[][]
  rate: number
}

/** As lines of JSON, in an order that looks random and is the same every time. */
export function shuffled(lessons: Branch[][]): string[] {
  return lessons
    .map((lesson) => JSON.stringify(lesson))
    .map((line) => ({ line, key: createHash('sha256').update(line).digest('hex') }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ line }) => line)
}

export function passes(circaFile: string): Pass[] {
  const rows = [...corpusFiles().flatMap(readRows), ...circaRows(circaFile)]
  return [{ lessons: rows.map(lessonOf), rate: 6e-4 }]
}
