import type { JSONSchema7 } from 'ai'
import type { Question } from '../model.js'
import { normalise } from '../normalise.js'
import { jsonIn, linesIn } from './answer-text.js'
import { Fault } from './faults.js'
import { type Form, flatSchema, isRecord, outcomeField, rejectRefusal } from './form.js'
import { probabilitiesOf } from './probabilities.js'

const tokensPerQuestion = 60

/** Asks for a choice, a runner-up and a confidence, which a mid-sized model gives more reliably than a distribution. */
export function choosingForm(questions: readonly Question[]): Form<number[][]> {
  return {
    description: [
      'Do not write any message now. Answer the questions below about the text, with one JSON object and nothing else.',
      ...questions.flatMap(({ ask, choices }, index) => [
        `"answer_${index + 1}": ${ask} One of: ${choices.join(', ')}`,
        `"second_${index + 1}": the next likeliest of those choices`,
        `"confidence_${index + 1}": the probability, from 0 to 1, that your answer is right`,
      ]),
      outcomeField,
    ].join('\n'),
    schema: flatSchema(Object.fromEntries(questions.flatMap(fieldsOf))),
    answerTokens: (questions.length + 1) * tokensPerQuestion,
    read(text) {
      const json = jsonIn(text)
      rejectRefusal(text, json)
      const answers = json === undefined ? answersInProse(text, questions) : answersInJson(json, questions)
      const read = questions.map(({ choices }, index) => probabilitiesOf(answers[index], choices))
      if (read.every((probabilities) => probabilities === undefined)) throw new Fault('unreadable')
      // A skipped question is an even split, which says truthfully that nothing is known.
      return questions.map(({ choices }, index) => read[index] ?? normalise(choices.map(() => 1)))
    },
  }
}

function fieldsOf({ choices }: Question, index: number): [string, JSONSchema7][] {
  const choice: JSONSchema7 = { type: 'string', enum: [...choices] }
  return [
    [`answer_${index + 1}`, choice],
    [`second_${index + 1}`, choice],
    [`confidence_${index + 1}`, { type: 'number' }],
  ]
}

function answersInProse(text: string, questions: readonly Question[]): unknown[] {
  const lines = linesIn(text)
  return questions.map(({ ask }, index) => {
    const inOrder = lines.length === questions.length ? lines[index] : undefined
    return (lines.find((line) => line.number === index + 1) ?? inOrder)?.text.replace(ask, '')
  })
}

function answersInJson(json: unknown, questions: readonly Question[]): unknown[] {
  if (Array.isArray(json)) return json.length === questions.length ? json : []
  if (!isRecord(json)) return questions.length === 1 ? [json] : []
  const fields = Object.entries(json).filter(([name]) => name !== 'outcome')
  const numbered = questions.map(({ ask }, index) => {
    const field = (prefix: string): unknown =>
      fields.find(([name]) => new RegExp(`^(?:${prefix})[ _-]?${index + 1}$`, 'i').test(name))?.[1]
    const answer = field('answer|choice|question|q|') ?? json[ask]
    return typeof answer === 'string' ? { answer, second: field('second'), confidence: field('confidence') } : answer
  })
  if (numbered.some((answer) => answer !== undefined)) return numbered
  const values = fields.map(([, value]) => value)
  if (values.length === 1 && typeof values[0] === 'object') return answersInJson(values[0], questions)
  return questions.length === 1 && values.length > 1 ? [json] : answersInJson(values, questions)
}
