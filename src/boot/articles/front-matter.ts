import { parse, YAMLParseError } from 'yaml'
import { z } from 'zod'
import { articleCategories } from '../../contract/articles.js'

const text = z.string('must be text.').trim().min(1, 'is empty.')
const name = text.regex(
  /^(?!\d+$)[a-z\d]+(-[a-z\d]+)*$/,
  'must be lower-case words joined by hyphens, such as first-date.',
)
const sameWords = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase().replace(/\s+/g, ' ')

/** Takes "a, b" as well as a YAML list. */
const listOf = (item: z.ZodString) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').filter((part) => part.trim()) : (value ?? [])),
    z.array(item, 'must be a list.').transform((items) => [...new Set(items)]),
  )

const fields = z.strictObject(
  {
    id: text.regex(/^0*[1-9]\d{0,8}$/, 'must be a whole number from 1 up.').transform(Number),
    title: text,
    excerpt: text,
    category: text
      .transform((typed) => articleCategories.find((category) => sameWords(category, typed)) ?? typed)
      .pipe(z.enum(articleCategories, `must be one of ${articleCategories.join(', ')}.`)),
    date: text.pipe(z.iso.date('must be a real day, written as 2026-03-01.')),
    tags: listOf(text),
    slugs: listOf(name),
    illustration: text.transform((file) => file.replace(/\.svg$/, '')).pipe(name),
    illustrationAlt: text,
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `${issue.keys.join(', ')}: no such field.`
        : 'The fields must be lines such as "title: First dates".',
  },
)

export function readFrontMatter(yaml: string): z.output<typeof fields> {
  const { data, error } = fields.safeParse(parseYaml(yaml), { reportInput: true })
  if (data) return data
  const faults = error.issues.map(({ path: [field], input, message }) =>
    field ? `${String(field)} ${input === undefined ? 'is missing.' : message}` : message,
  )
  throw new Error(faults.join(' '))
}

function parseYaml(yaml: string): unknown {
  try {
    // Every value stays text, so "1984" can be a title. The extra line makes an error's line number the file's.
    return parse(`\n${yaml}`, { schema: 'failsafe' })
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error
    throw new Error(`${error.message}Text that holds a colon needs quotation marks round it.`)
  }
}
