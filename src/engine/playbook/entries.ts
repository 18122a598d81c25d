import { readdirSync, readFileSync } from 'node:fs'

const folder = new URL('../../../content/playbook/', import.meta.url)

/** One `## title` of a playbook file, with the `key: value` lines under it. */
export class Entry {
  readonly fields: [key: string, value: string][]

  constructor(
    readonly title: string,
    lines: string[],
  ) {
    this.fields = lines.map((line) => {
      const colon = line.indexOf(':')
      return [line.slice(0, Math.max(colon, 0)), line.slice(colon + 1).trim()]
    })
  }

  all(key: string): string[] {
    return this.fields.flatMap(([name, value]) => (name === key ? value : []))
  }

  one(key: string): string {
    return this.all(key)[0] ?? ''
  }
}

/** Text before the first title is a comment. */
export function parseEntries(text: string): Entry[] {
  const [, ...blocks] = text.split(/^\ufeff?## /m)
  return blocks.map((block) => {
    const [title = '', ...lines] = block.split('\n').map((line) => line.trim())
    return new Entry(title, lines.filter(Boolean))
  })
}

/** Reads a file of the playbook, or all the files of one of its folders. */
export function readEntries(path: string): Entry[] {
  const files = path.endsWith('/') ? readdirSync(new URL(path, folder)).map((name) => path + name) : [path]
  return files
    .filter((file) => file.endsWith('.txt'))
    .flatMap((file) => parseEntries(readFileSync(new URL(file, folder), 'utf8')))
}
