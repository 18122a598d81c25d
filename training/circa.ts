import { readFileSync } from 'node:fs'
import type { Row } from './corpus.js'

type Answer = 'yes' | 'no' | 'conditional' | 'middle'

/** A conditional answer is learnt quickly, from its "if". The others need more rows. */
const rowsOf: Record<Answer, number> = { yes: 300, no: 300, conditional: 150, middle: 110 }

/** Rows of the Circa data set, from a file of `{question, answer, label}` lines. Its credit is in `models/`. */
export function circaRows(file: string): Row[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n')
  const rows = lines.map((line): { question: string; answer: string; label: Answer } => JSON.parse(line))
  return Object.entries(rowsOf).flatMap(([wanted, count]) =>
    rows
      .filter(({ label }) => label === wanted)
      .slice(0, count)
      .map(
        ({ question, answer, label }): Row => ({
          tool: 'decode',
          history: [`me: ${question}`],
          message: answer,
          answer: label,
        }),
      ),
  )
}
