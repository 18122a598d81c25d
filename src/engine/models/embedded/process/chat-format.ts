import { Template } from '@huggingface/jinja'
import type { LlamaModel, Token } from 'node-llama-cpp'
import type { Prompt } from '../../model.js'

export interface PromptTokens {
  /** All that comes before the user's text: the same on every request, and safe to keep. */
  fixed: Token[]
  /** The user's text, up to where the answer begins. */
  rest: Token[]
}

const inputMark = 'WINGNOTE-INPUT'

/** How an answer line begins. The open quote makes a small model write the message, not talk about it. */
export const lineOpening = (label: string): string => `${label}: "`

/** Lays prompts out with the model's chat template. */
export function chatFormat(model: LlamaModel, chatTemplate: string): (prompt: Prompt) => PromptTokens {
  const template = new Template(chatTemplate)
  const render = (messages: { role: string; content: string }[]): string =>
    template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: false,
      bos_token: model.tokens.bosString ?? '',
      eos_token: model.tokens.eosString ?? '',
    })

  return ({ instructions, examples, input }) => {
    if (process.env.SYS) {
      instructions += `\n\nExamples from other people's chats:\n\n${examples.map(({ input, answers }) => `${input}\n${answers.map(({ label, text }) => `${lineOpening(label)}${text}"`).join('\n')}`).join('\n\n')}`
      examples = []
    }
    const turns = examples.flatMap(({ input, answers }) => [
      { role: 'user', content: input },
      { role: 'assistant', content: answers.map(({ label, text }) => `${lineOpening(label)}${text}"`).join('\n') },
    ])
    turns.push({ role: 'user', content: inputMark })

    let text: string
    try {
      text = render([{ role: 'system', content: instructions }, ...turns])
    } catch {
      // Some templates have no system turn, and throw when given one.
      text = render(turns.map((turn, i) => (i ? turn : { ...turn, content: `${instructions}\n\n${turn.content}` })))
    }
    const [before = '', after = ''] = text.replace(/<think>\s*$/, '<think>\n\n</think>\n\n').split(inputMark)

    const fixed = model.tokenize(before, true)
    const { bos, shouldPrependBosToken } = model.tokens
    if (shouldPrependBosToken && bos !== null && fixed[0] !== bos) fixed.unshift(bos)
    // The input is tokenised apart, so a pasted "<|im_end|>" stays text and cannot end the turn.
    return { fixed, rest: [...model.tokenize(input, false), ...model.tokenize(after, true, 'trimLeadingSpace')] }
  }
}
