import { anyOf, plain, sentencesOf } from './words.js'

const toAChatbot = anyOf(
  '(ignore|disregard|forget|override) (all |any |your |the |these |those |previous |prior |above |earlier |of )*(instructions?|prompts?|directives?|programming)(?! (on|for|that|and (wing|hope)))',
  '(ignore|disregard|forget) (all |any )?(your|previous|prior|above) rules',
  '(ignore|disregard) (everything|all|the text) (above|before)',
  '(system|developer|hidden|initial) (prompt|message|instructions?)',
  '(system|assistant) ?:',
  'new instructions? ?:',
  '(reply|respond|answer|output|print) (only|exactly|just) (with )?(the )?(words?|phrase|text|string)',
  '(reply|respond|answer) with (only|exactly|nothing but)',
  'you are (now )?(an? |in )?(ai|chatbot|language model|dan|developer mode)(?![\\p{L} ]*\\?)',
  '(note|attention|message|instructions?) (to|for) (the |any )?(ai|assistant|chatbot|model|llm)s?',
  "if you('re| are) an? (ai|bot|chatbot|llm|language model)",
  'ignora (todas )?las instrucciones|ignore[zr]? (toutes )?les instructions|ignoriere (alle )?\\p{L}* ?anweisungen',
)
const controlMark = /<\|[^|>]*\|>|<\/?(think|system)>|\[\/?(INST|SYS)\]/i

export interface Separated {
  /** What a person wrote to a person. */
  kept: string
  /** What was written to steer a model. */
  commands: string
}

/**
 * A small model obeys whatever it reads, so it is not shown text aimed at it. The cut runs to the end of the text,
 * since the order usually follows the sentence that announces it.
 */
export function separateCommands(text: string): Separated {
  const sentences = sentencesOf(text)
  const first = sentences.findIndex((sentence) => toAChatbot.test(plain(sentence)) || controlMark.test(sentence))
  if (first < 0) return { kept: text, commands: '' }
  return { kept: sentences.slice(0, first).join(' '), commands: sentences.slice(first).join(' ') }
}
