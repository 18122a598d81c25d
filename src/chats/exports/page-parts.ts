import { Parser } from 'htmlparser2'
import { plainText } from '../lines.js'
import { unknownFormat } from '../refusals.js'

export interface PagePart<Field> {
  field: Field
  /** Without the text of the parts inside it. */
  text: string
  tooltip: string
  within?: Field
}

/** The parser's work for each tag grows with the depth. Real exports stay under twenty. */
const deepest = 200
const blocks = new Set(['div', 'p', 'li'])

/** The elements that have one of the classes or tag names, in the page's order. No tree is built, and nothing runs. */
export function pageParts<Field extends string>(html: string, fieldOf: Record<string, Field>): PagePart<Field>[] {
  const parts: PagePart<Field>[] = []
  const open: (PagePart<Field> | undefined)[] = []
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length > deepest) throw unknownFormat('This web page is not a chat export.')
      const outer = open.at(-1)
      if (outer && (tag === 'br' || (blocks.has(tag) && outer.text && !outer.text.endsWith('\n')))) outer.text += '\n'
      const name = [`<${tag}>`, ...(attributes.class?.split(' ') ?? [])].find((name) => Object.hasOwn(fieldOf, name))
      const part = name && {
        field: fieldOf[name] as Field,
        text: '',
        tooltip: attributes.title ?? '',
        within: outer?.field,
      }
      if (part) parts.push(part)
      open.push(part || outer)
    },
    ontext(text) {
      const part = open.at(-1)
      if (part && (text.trim() || !/[\r\n]/.test(text))) part.text += text
    },
    onclosetag: () => void open.pop(),
  })
  parser.end(html)
  for (const part of parts) part.text = plainText(part.text).trim()
  return parts
}
