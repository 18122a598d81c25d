import type { Bubble } from './find-bubbles.js'
import { type Box, colourAt, difference, heightOf, type Picture, sharedColumns, widthOf } from './picture.js'

const samples = 100

/** The part that the chat takes up: without a desktop's sidebar, a phone's frame, or the keyboard. */
export function findPane(picture: Picture, bubbles: Bubble[], lines: Box[]): Box {
  const { width, height } = picture
  const crosses = (x: number): boolean =>
    bubbles.some((bubble) => x > bubble.left - 8 && x < bubble.right + 8 && widthOf(bubble) < 0.85 * width)
  const walls = [0]
  for (let x = 2; x < width - 2; x++) if (isWall(picture, x) && (width > height || !crosses(x))) walls.push(x)
  const panes = walls.map((left, index) => ({ left, right: walls[index + 1] ?? width, top: 0, bottom: height }))
  const writingIn = (pane: Box): number =>
    bubbles.flatMap((bubble) => bubble.lines).reduce((sum, line) => sum + Math.max(0, sharedColumns(pane, line)), 0)
  const [pane = { left: 0, right: width, top: 0, bottom: height }] = panes
    .filter((one) => widthOf(one) > width / 4)
    .sort((a, b) => writingIn(b) - writingIn(a))
  return { ...pane, bottom: keyboardTop(pane, lines) }
}

/** An unbroken upright edge along most of the picture. */
function isWall(picture: Picture, x: number): boolean {
  let run = 0
  for (let sample = 0; sample < samples && run + samples - sample >= 0.65 * samples; sample++) {
    const y = Math.floor(((sample + 0.5) * picture.height) / samples)
    run = difference(colourAt(picture, x - 1, y), colourAt(picture, x + 1, y)) > 6 ? run + 1 : 0
    if (run >= 0.65 * samples) return true
  }
  return false
}

/** Its first row is many single letters, spread from side to side. */
function keyboardTop(pane: Box, lines: Box[]): number {
  const keys = lines.filter((line) => line.top > 0.4 * pane.bottom && widthOf(line) < widthOf(pane) / 12)
  const isRow = (key: Box): boolean => {
    const row = keys.filter((other) => Math.abs(other.bottom - key.bottom) < 0.5 * heightOf(key))
    const eighths = new Set(row.map(({ left }) => Math.floor((8 * (left - pane.left)) / widthOf(pane))))
    return eighths.size >= 7
  }
  const first = keys.find((key) => heightOf(key) > widthOf(pane) / 60 && isRow(key))
  return first ? first.top - heightOf(first) : pane.bottom
}
