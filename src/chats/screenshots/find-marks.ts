import { findOutlines } from './find-outlines.js'
import {
  around,
  type Box,
  type Colour,
  colourAt,
  contains,
  difference,
  heightOf,
  median,
  medianColour,
  type Picture,
  widthOf,
} from './picture.js'

/** Something small on a plain ground: a letter, letters that touch, an emoji or an icon. */
export interface Mark extends Box {
  ground: Colour
  /** How far the ground strays from its colour, as it does in a JPEG. */
  noise: number
  /** The colour that is furthest from the ground. */
  ink: Colour
  /** The colour of its inked pixels on average, and the share of its box that they fill. */
  tint: Colour
  fill: number
}

/** From the top of the picture down. */
export function findMarks(picture: Picture): Mark[] {
  const tallest = Math.max(90, picture.width / 9)
  const marks: Mark[] = []
  let open: Box[] = []
  for (const outline of findOutlines(picture)) {
    if (heightOf(outline) > tallest || widthOf(outline) < 2 || heightOf(outline) < 2) continue
    open = open.filter(({ bottom }) => bottom > outline.top)
    const found = marksIn(picture, outline)
    // The hole in an "o", the face of an emoji and the initials on an avatar are parts of what surrounds them.
    const isPart = (mark: Mark): boolean => difference(mark.ground, colourBeside(picture, open, outline)) > 40
    if (found[0] && open.some((other) => contains(other, outline)) && isPart(found[0])) continue
    if (found.length > 0) open.push(outline)
    marks.push(...found)
  }
  return marks
}

function colourBeside(picture: Picture, boxes: Box[], inner: Box): Colour {
  const { left, top } = boxes.find((box) => contains(box, inner)) ?? inner
  return colourAt(picture, left - 1, top - 1)
}

function marksIn(picture: Picture, outline: Box): Mark[] {
  const rim = rimOf(picture, outline)
  const ground = medianColour(rim)
  const strays = rim.map((colour) => difference(colour, ground))
  if (strays.filter((stray) => stray > 24).length > 0.3 * rim.length) return []
  const contrast = difference(inkIn(picture, outline, ground), ground)
  if (contrast < 36 || isFrame(picture, outline, ground)) return []
  const noise = median(strays)
  const bands = inkedBands(picture, outline, ground, Math.max(24, 0.35 * contrast))
  // What is nearly empty is a stretch of a border.
  return bands
    .filter(({ fill }) => fill > 0.11)
    .map((band) => ({
      ...band,
      ground,
      noise,
      ink: inkIn(picture, band, ground),
    }))
}

function rimOf(picture: Picture, { left, top, right, bottom }: Box): Colour[] {
  const rim: Colour[] = []
  const stride = Math.ceil((right - left + bottom - top) / 24)
  for (let x = left - 1; x <= right; x += stride) rim.push(colourAt(picture, x, top - 2), colourAt(picture, x, bottom))
  for (let y = top; y < bottom; y += stride) rim.push(colourAt(picture, left - 1, y), colourAt(picture, right - 1, y))
  return rim
}

export function inkIn(picture: Picture, box: Box, ground: Colour): Colour {
  let [ink, most] = [ground, 0]
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      const colour = colourAt(picture, x, y)
      const contrast = difference(colour, ground)
      if (contrast > most) [ink, most] = [colour, contrast]
    }
  }
  return ink
}

/** A small bubble or a button, filled or not: unlike a word, it has an unbroken top and bottom. */
function isFrame(picture: Picture, box: Box, ground: Colour): boolean {
  const [width, height] = [widthOf(box), heightOf(box)]
  if (height < Math.max(14, Math.min(picture.width, picture.height) / 36) || width < 1.1 * height) return false
  const hasBar = (from: number, direction: number): boolean => {
    for (let depth = 0; depth <= height / 8; depth++) {
      let run = 0
      for (let x = box.left; x < box.right; x++) {
        run = difference(colourAt(picture, x, from + direction * depth), ground) > 20 ? run + 1 : 0
        if (run > Math.max(0.55 * width, width - 2 * height)) return true
      }
    }
    return false
  }
  return hasBar(box.top, 1) && hasBar(box.bottom - 1, -1)
}

type Band = Box & Pick<Mark, 'tint' | 'fill'>

/** Small print joins up from line to line, so an outline is cut wherever a row has no ink. */
function inkedBands(picture: Picture, box: Box, ground: Colour, least: number): Band[] {
  const bands: Band[] = []
  let rows: Box[] = []
  let [red, green, blue, count] = [0, 0, 0, 0]
  for (let y = box.top; y <= box.bottom; y++) {
    const row = { left: box.right, right: box.left, top: y, bottom: y + 1 }
    for (let x = box.left; x < box.right && y < box.bottom; x++) {
      const colour = colourAt(picture, x, y)
      if (difference(colour, ground) < least) continue
      row.left = Math.min(row.left, x)
      row.right = x + 1
      red += colour[0]
      green += colour[1]
      blue += colour[2]
      count++
    }
    if (row.right > row.left) rows.push(row)
    else if (rows.length > 0) {
      const band = around(rows)
      const tint: Colour = [red / count, green / count, blue / count]
      bands.push({ ...band, tint, fill: count / (widthOf(band) * heightOf(band)) })
      rows = []
      ;[red, green, blue, count] = [0, 0, 0, 0]
    }
  }
  return bands
}
