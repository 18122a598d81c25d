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

const writes = (lesson: Lesson): boolean => lesson.some(({ answer }) => answer.endsWith('\n'))

/** The two passes: the corpus, and then the adapter's own texts, judged. */
export function syllabus(circaFile: string): { lessons: Lesson[]; rate: number }[] {
  const all = shuffled([...corpusFiles().flatMap(readRows), ...circaRows(circaFile)].map(lessonOf))
  // Some labels are kept for the second pass, so that learning to judge does not unsettle them.
  const late = all.filter((lesson, index) => !writes(lesson) && index % 2 === 0)
  return [
    { lessons: all.filter((lesson) => !late.includes(lesson)), rate: 6e-4 },
    { lessons: shuffled([...late, ...judgedLessons('candidates')]), rate: 3e-4 },
  ]
}
