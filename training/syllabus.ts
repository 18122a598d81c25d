import { createHash } from 'node:crypto'
import { circaRows } from './circa.js'
import { corpusFiles, readRows } from './corpus.js'
import { judgedLessons } from './judged.js'
import { type Branch, lessonOf } from './lessons.js'

type Lesson = Branch[]

/** In an order that looks random, and is the same every time. */
const shuffled = (lessons: Lesson[]): Lesson[] =>
  lessons
    .map((lesson) => ({ lesson, key: createHash('sha256').update(JSON.stringify(lesson)).digest('hex') }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ lesson }) => lesson)

const lessonsIn = (files: string[]): Lesson[] => files.flatMap(readRows).map(lessonOf)
const isObvious = (file: string): boolean => file.endsWith('reply-obvious.jsonl')
const writes = (lesson: Lesson): boolean => lesson.some(({ answer }) => answer.endsWith('\n'))
const replies = (lesson: Lesson): boolean => lesson.some(({ kind }) => kind === 'situation')

/** The two passes. What comes last leaves the deepest mark, so the obvious replies follow the freer ones. */
export function syllabus(circaFile: string): { lessons: Lesson[]; rate: number }[] {
  const files = corpusFiles()
  const all = shuffled([...lessonsIn(files.filter((file) => !isObvious(file))), ...circaRows(circaFile).map(lessonOf)])
  const early = all.filter((lesson, index) => replies(lesson) || index < all.length / 2)
  const late = all.filter((lesson) => !early.includes(lesson))
  return [
    { lessons: [...early, ...shuffled([...late.filter(writes), ...lessonsIn(files.filter(isObvious))])], rate: 6e-4 },
    // Labels are mixed in, so that learning to judge does not unsettle them.
    { lessons: shuffled([...late.filter((lesson) => !writes(lesson)), ...judgedLessons()]), rate: 3e-4 },
  ]
}
