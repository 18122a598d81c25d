import type { Line } from './find-lines.js'
import {
  around,
  type Box,
  type Colour,
  colourAt,
  difference,
  heightOf,
  medianColour,
  type Picture,
  sharedColumns,
  widthOf,
} from './picture.js'

/** A patch of one colour that closely holds some lines. */
export interface Bubble<Text extends Line = Line> extends Box {
  colour: Colour
  /** The colour just past its right-hand edge. */
  beyond: Colour
  lines: Text[]
}

/**
 * Each line looks for the edges of its own ground. A fill would leak wherever a bubble slides under a header of the
 * same colour.
 */
export function findBubbles(picture: Picture, lines: Line[]): Bubble[] {
  const covered = coverOf(picture, lines)
  const bubbles: Bubble[] = []
  for (const line of lines) {
    const patch = patchAround(picture, covered, line)
    if (patch.left <= 0 || patch.right >= picture.width) continue
    const bubble = bubbles.findLast((other) => isOnePatch(other, patch, line))
    if (bubble) {
      Object.assign(bubble, around([bubble, patch]))
      bubble.lines.push(line)
    } else {
      const beyond = colourAt(picture, patch.right + 2, (line.top + line.bottom) >> 1)
      bubbles.push({ ...patch, colour: line.ground, beyond, lines: [line] })
    }
  }
  return bubbles.filter(holdsClosely)
}

function isOnePatch(bubble: Bubble, patch: Box, line: Line): boolean {
  const last = bubble.lines.at(-1) ?? line
  return (
    (bubble.bottom >= line.bottom || patch.top <= last.top) &&
    sharedColumns(bubble, patch) > 0.7 * Math.max(widthOf(bubble), widthOf(patch)) &&
    difference(last.ground, line.ground) <= 24
  )
}

function holdsClosely(bubble: Bubble): boolean {
  const text = around(bubble.lines)
  const height = Math.max(...bubble.lines.map(heightOf))
  const [left, right] = [text.left - bubble.left, bubble.right - text.right]
  const upright = Math.min(text.top - bubble.top, bubble.bottom - text.bottom)
  return Math.min(left, right) >= 2 && Math.min(left, right) < 4 * height && upright < 3 * height
}

/** The pixels that writing and its fringe take up. */
function coverOf({ width, height }: Picture, lines: Line[]): Uint8Array {
  const covered = new Uint8Array(width * height)
  for (const line of lines) {
    const fringe = line.noise > 0 ? 3 : 2
    for (let y = Math.max(0, line.top - fringe); y < Math.min(height, line.bottom + fringe); y++) {
      covered.fill(1, y * width + Math.max(0, line.left - fringe), y * width + Math.min(width, line.right + fringe))
    }
  }
  return covered
}

function patchAround(picture: Picture, covered: Uint8Array, line: Line): Box {
  const { width, height } = picture
  const spread = (from: number, to: number): number[] =>
    [0, 1, 2, 3, 4, 5, 6].map((step) => Math.floor(from + ((to - from) * step) / 7))
  const rows = spread(line.top + 0.25 * heightOf(line), line.bottom - 0.15 * heightOf(line))
  const columns = spread(line.left, line.right)
  const open = (x: number, y: number): Colour[] => (covered[y * width + x] ? [] : [colourAt(picture, x, y)])
  const column = (x: number): Colour[] => rows.flatMap((y) => open(x, y))
  const row = (y: number): Colour[] => columns.flatMap((x) => open(x, y))
  const reach = 4 * heightOf(line)
  return {
    left: lastOfGround(line, column, line.left, 0),
    right: lastOfGround(line, column, line.right - 1, width - 1) + 1,
    top: lastOfGround(line, row, line.top, Math.max(0, line.top - reach)),
    bottom: lastOfGround(line, row, line.bottom - 1, Math.min(height - 1, line.bottom + reach)) + 1,
  }
}

/** Walks from `start` towards `end` for as long as the colour holds, or drifts as slowly as a gradient does. */
function lastOfGround(line: Line, across: (at: number) => Colour[], start: number, end: number): number {
  const step = Math.sign(end - start)
  let [last, ground] = [start, line.ground]
  for (let at = start; at !== end; ) {
    at += step
    const colours = across(at)
    if (colours.length < 3) continue
    const colour = medianColour(colours)
    // Compression leaves ripples beside letters.
    const tolerance = 4 + (Math.abs(at - start) < 12 ? 2 : 1) * Math.min(line.noise, 5)
    if (difference(colour, ground) > tolerance) return last
    ground = ground.map((value, channel) => 0.85 * value + 0.15 * (colour[channel] ?? 0)) as Colour
    last = at
  }
  return end
}
