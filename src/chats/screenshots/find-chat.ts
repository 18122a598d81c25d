import { type Bubble, findBubbles } from './find-bubbles.js'
import { findLines, type Line } from './find-lines.js'
import { findLooseText } from './find-loose-text.js'
import { findPane } from './find-pane.js'
import { isInHeader } from './find-title.js'
import { type Box, contains, heightOf, type Picture, widthOf } from './picture.js'
import { avatarSide } from './sides.js'

export interface FoundChat {
  pane: Box
  bubbles: Bubble[]
  header: Line[]
}

/** Roughly, since small letters run together. */
const lettersIn = (lines: Line[]): number => lines.reduce((sum, line) => sum + (2 * widthOf(line)) / heightOf(line), 0)

/** By shapes and colours alone, so that a picture with no chat is refused before the OCR is even loaded. */
export function findChat(picture: Picture): FoundChat | null {
  const lines = findLines(picture)
  const everywhere = findBubbles(picture, lines)
  const pane = findPane(picture, everywhere, lines)
  const drawn = everywhere.filter((bubble) => contains(pane, bubble) && widthOf(bubble) > widthOf(pane) / 25)
  const inside = drawn.flatMap((bubble) => bubble.lines)
  const taken = new Set(inside.flatMap(({ marks }) => marks))
  const outside = lines.filter((line) => contains(pane, line) && !line.marks.some((mark) => taken.has(mark)))
  // A list of chats or a page of text may have a button or two, but its words lie outside them.
  const prose = lettersIn(outside.filter(({ marks }) => marks.length > 4))
  if (drawn.length === 0 || prose > Math.max(150, 5 * lettersIn(inside))) return null
  const bubbles = [...drawn, ...findLooseText(outside, drawn, pane)]
  return {
    pane,
    bubbles: bubbles.map((bubble) => ({ ...bubble, avatar: avatarSide(picture, bubble, pane) })),
    header: outside.filter((line) => isInHeader(line, pane) && !bubbles.some(({ lines }) => lines.includes(line))),
  }
}
