export interface AskedSlot {
  label: string
  index: number
  input: string
}

export interface AskedQuestion {
  ask: string
  choices: string[]
  input: string
}

export interface Answers {
  write?: (slot: AskedSlot) => string
  /** Undefined picks the first choice. */
  choose?: (question: AskedQuestion) => string | { choice: string; confidence: number } | undefined
}

const messages = [
  'That sounds like a good day. What was the best bit?',
  'Go on then, tell me the whole story 🙂',
  'Shall we carry this on over a café crème?',
  'How did you get into that?',
  'I like the sound of it already.',
  'Now I have questions. Where do we start?',
  'Fair enough, you make a strong case.',
  'Would you do it again?',
]

/** Answers as a model would, from the fields that the prompt describes. */
export function filledForm(system: string, input: string, { write, choose }: Answers): string {
  const form: Record<string, string | number> = {}
  for (const [, number, label = ''] of system.matchAll(/^"text_(\d+)": (.*) \(under \d+ words\)$/gm)) {
    const index = Number(number) - 1
    form[`text_${number}`] = write?.({ label, index, input }) ?? messages[index % messages.length] ?? ''
  }
  for (const [, number, ask = '', list = ''] of system.matchAll(/^"answer_(\d+)": ([\s\S]*?) One of: (.*)$/gm)) {
    const choices = list.split(', ')
    const picked = choose?.({ ask, choices, input }) ?? choices[0] ?? ''
    const { choice, confidence } = typeof picked === 'string' ? { choice: picked, confidence: 0.9 } : picked
    form[`answer_${number}`] = choice
    form[`second_${number}`] = choice
    form[`confidence_${number}`] = confidence
  }
  return JSON.stringify({ ...form, outcome: 'answered' })
}
