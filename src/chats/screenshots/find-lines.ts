import type { Mark } from './find-marks.js'
import {
  around,
  type Box,
  type Colour,
  difference,
  heightOf,
  median,
  medianColour,
  sharedColumns,
  sharedRows,
} from './picture.js'

export interface Line extends Box {
  marks: Mark[]
  ground: Colour
  noise: number
}

type Run = Box & { marks: Mark[] }

const leastHeight = 5
/** The rows of a picture are indexed in strips, so that a long screenshot costs no more for each mark. */
const stripHeight = 32

/** Joins marks that stand side by side on one ground. The lines come from the top down. */
export function findLines(marks: Mark[]): Line[] {
  const runs: Run[] = []
  const strips = new Map<number, Set<Run>>()
  const near = (box: Box): Run[] => stripsOf(box).flatMap((strip) => [...(strips.get(strip) ?? [])])

  for (const mark of marks.toSorted((a, b) => a.left - b.left)) {
    if (heightOf(mark) < leastHeight) continue
    const [found] = near(mark)
      .filter((run) => continues(run, mark))
      .sort((a, b) => b.marks.length - a.marks.length)
    const run = found ?? { ...around([mark]), marks: [] }
    if (!found) runs.push(run)
    add(run, [mark])
    for (const strip of stripsOf(run)) strips.set(strip, (strips.get(strip) ?? new Set<Run>()).add(run))
  }

  // Dots, accents and quotation marks have too little height to find their line by.
  const specks = marks.filter((mark) => heightOf(mark) < leastHeight).map((mark) => ({ ...mark, marks: [mark] }))
  for (const small of [...runs.toSorted((a, b) => a.left - b.left), ...specks.sort((a, b) => a.left - b.left)]) {
    const [owner] = near({ ...small, top: small.top - stripHeight, bottom: small.bottom + stripHeight })
      .filter((run) => run !== small && belongsTo(run, small))
      .sort((a, b) => sharedRows(b, small) - sharedRows(a, small))
    if (owner) add(owner, small.marks.splice(0))
  }

  return runs
    .filter((run) => run.marks.length > 0 && heightOf(run) > leastHeight)
    .map((run) => ({
      ...run,
      marks: run.marks.sort((a, b) => a.left - b.left),
      ground: medianColour(run.marks.map(({ ground }) => ground)),
      noise: median(run.marks.map(({ noise }) => noise)),
    }))
    .sort((a, b) => a.top - b.top)
}

function stripsOf({ top, bottom }: Box): number[] {
  const first = Math.floor(top / stripHeight)
  return Array.from({ length: Math.floor(bottom / stripHeight) - first + 1 }, (_, index) => first + index)
}

function add(run: Run, marks: Mark[]): void {
  run.marks.push(...marks)
  Object.assign(run, around([run, ...marks]))
}

function haveOneGround(run: Run, other: Mark | undefined): boolean {
  const last = run.marks.at(-1)
  return !!last && !!other && difference(last.ground, other.ground) <= 30
}

function continues(run: Run, mark: Mark): boolean {
  const [low, high] = [Math.min(heightOf(run), heightOf(mark)), Math.max(heightOf(run), heightOf(mark))]
  if (heightOf(mark) > 2.6 * heightOf(run) || (run.marks.length === 1 && high > 2.6 * low)) return false
  return sharedRows(run, mark) >= 0.6 * low && mark.left - run.right <= 1.2 * high && haveOneGround(run, mark)
}

function belongsTo(run: Run, small: Run): boolean {
  const height = heightOf(run)
  if (!haveOneGround(run, small.marks[0]) || sharedColumns(run, small) < -0.9 * height) return false
  if (heightOf(small) <= 0.5 * height) return small.top > run.top - 0.6 * height && small.top < run.bottom
  // The two halves of a line that was broken at a dash or a row of dots.
  return small.left > run.left && heightOf(small) < 1.6 * height && sharedRows(run, small) >= 0.7 * heightOf(small)
}
