// Counts the tokens that a hosted model is sent and writes. The engine and OpenAI's SDK are real; a stand-in answers
// with each corpus row's own texts, so the answers have a believable length and meet the real checks.
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base'
import { scoreTable } from '../evals/report/table.js'
import { type Request, toolInput } from '../evals/sets/case.js'
import { WingnoteError } from '../src/contract/errors.js'
import { createEngine } from '../src/engine/create-engine.js'
import { openHostedModel } from '../src/engine/models/hosted/hosted-model.js'
import { type Answers, filledForm } from '../tests/support/provider-stand-ins/filled-form.js'
import { startStandIn } from '../tests/support/provider-stand-ins/stand-in.js'
import { corpusFiles, type Row, readRows, turnOf } from '../training/corpus.js'

const rowsEach = 60
const corpus = corpusFiles().flatMap(readRows)
const messages = corpus.flatMap((row) => (row.tool === 'reply' && !row.lang && !row.aim ? row.options : []))

/** The texts for the slots of a tool's first form. Empty for a row that has only labels. */
function textsOf(row: Row): string[] {
  const present = (...texts: (string | undefined)[]): string[] => texts.filter((text) => text !== undefined)
  if (row.tool === 'decode') return present(row.meaning, row.intent, row.evidence, row.strategy)
  if (row.tool === 'coach') return present(row.sound, row.clarity, row.feeling, ...(row.advice ?? []))
  return row.tool === 'review' ? [row.version] : row.options
}

function answersFor(row: Row): Answers {
  const texts = textsOf(row)
  const labels = Object.values(row).map((value) => String(value).toLowerCase())
  return {
    choose: ({ choices }) => choices.find((choice) => labels.includes(choice)),
    write({ label, index }) {
      if (row.tool === 'coach' && row.version && label.endsWith('version')) return row.version
      const from = row.tool === 'decode' && !label.endsWith(')') ? messages : texts
      return from[index % from.length] as string
    },
  }
}

function requestFor(row: Row): Request {
  const { tool, message, aboutMe } = row
  const tone = 'tone' in row ? row.tone : undefined
  return { tool, message, profileContext: message, aboutMe, tone, history: row.history?.map(turnOf) }
}

const afterTurns = (count: number): Partial<Request> => ({
  history: messages.slice(0, count).map((text, index) => ({ from: index % 2 ? 'me' : 'them', text })),
})

async function measure(tool: Row['tool'], more: Partial<Request> = {}): Promise<Record<string, string>> {
  const usable = corpus.filter(
    (row) => row.tool === tool && textsOf(row).length > 0 && !('aim' in row || 'refine' in row),
  )
  const rows = usable.filter((_, index) => index % Math.ceil(usable.length / rowsEach) === 0)
  const standIn = await startStandIn('openai')
  const engine = createEngine(openHostedModel(standIn.settings))
  const total = { failed: 0, input: 0, output: 0 }
  for (const row of rows) {
    standIn.behave(({ system, input, schema }) => {
      const text = filledForm(system, input, answersFor(row))
      total.input += countTokens(system) + countTokens(input) + countTokens(JSON.stringify(schema))
      total.output += countTokens(text)
      return { text }
    })
    const input = toolInput({ ...requestFor(row), ...more })
    await engine.run(tool, input, { signal: new AbortController().signal }).catch((error) => {
      if (!(error instanceof WingnoteError)) throw error
      total.failed += 1
    })
  }
  await standIn.close()
  return {
    Requests: String(rows.length),
    'Of which failed the checks': String(total.failed),
    Calls: (standIn.requests.length / rows.length).toFixed(1),
    'Tokens in': (total.input / rows.length).toFixed(0),
    'Tokens out': (total.output / rows.length).toFixed(0),
  }
}

const columns = []
for (const tool of ['reply', 'rewrite', 'starters', 'decode', 'coach', 'review'] as const) {
  columns.push({ name: tool, scores: await measure(tool) })
}
for (const turns of [20, 200]) {
  columns.push({ name: `reply, ${turns} turns`, scores: await measure('reply', afterTurns(turns)) })
}
console.log(scoreTable('Mean for a request', columns))
