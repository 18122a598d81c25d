import { isLegible, joinLines, textOf } from './bubble-text.js'
import { heightOf, type Picture, sharedColumns, sharedRows } from './picture.js'
import { confidenceOf, type ReadLine, typeSize } from './read-line.js'

/** The words of a page such as a profile, a paragraph to a line, without the phone's bars. */
export function pageText(lines: ReadLine[], { width, height }: Picture): string {
  const worded = lines.filter(
    (line) => isLegible(line) && confidenceOf(line.words) > 0.6 && /[\p{L}\p{N}]{2}/u.test(textOf(line.words)),
  )
  const clock = worded.find(({ top, words }) => top < 0.1 * width && /\d[:.]\d\d/.test(textOf(words)))
  const isTab = (line: ReadLine): boolean =>
    line.top > 0.88 * height &&
    worded.filter((other) => other.words.length === 1 && sharedRows(line, other) > 0).length > 2
  const paragraphs: ReadLine[][] = []
  for (const line of worded) {
    if ((clock && line.top < clock.bottom) || isTab(line)) continue
    const paragraph = paragraphs.findLast((lines) => runsOn(lines.at(-1) ?? line, line))
    if (paragraph) paragraph.push(line)
    else paragraphs.push([line])
  }
  return paragraphs.map(joinLines).join('\n')
}

function runsOn(above: ReadLine, line: ReadLine): boolean {
  const [size, next] = [typeSize(above.words), typeSize(line.words)]
  return (
    sharedColumns(above, line) > 0 &&
    Math.abs(size - next) < 0.18 * size &&
    line.top - above.bottom < 1.75 * size - (heightOf(above) + heightOf(line)) / 2
  )
}
