import { describe, expect, it } from 'vitest'
import { sectionsOf } from '../../../src/engine/chat/profile-sections.js'
import { runTool } from './run.js'

const review = async (profile: string) => (await runTool('review', { profile })).answer
const quotes = (remarks) => remarks.map(({ quote }) => quote)

describe('a profile review', () => {
  it("quotes what is generic and what invites a message, and keeps the second in the user's own words", async () => {
    const answer = await review('Looking for my partner in crime. I keep bees on a roof in Leeds.')
    expect(quotes(answer.generic)).toEqual(['Looking for my partner in crime.'])
    expect(quotes(answer.inviting)).toEqual(['I keep bees on a roof in Leeds.'])
    expect(answer.improvedVersion).toBe('I keep bees on a roof in Leeds.')
  })

  it.each(['Must be over 6ft', 'Coffee and Netflix', 'Tacos, my dog, and a good workout'])(
    'does not praise "%s", and leaves a blank where it would have to invent',
    async (line) => {
      const answer = await review(line)
      expect([quotes(answer.generic), answer.inviting]).toEqual([[line], []])
      expect(answer.improvedVersion).toMatch(/\[.+]/)
    },
  )

  it('leaves a good answer as it is', async () => {
    const text = 'Mending the shed roof again, with the radio on and the goat supervising'
    const { parts } = await review(`Just ask\n\nTypical Sunday\n${text}`)
    expect(parts.at(-1)).toEqual({ prompt: 'Typical Sunday', text, rewritten: false })
  })

  it.each([
    'My simple pleasures\nCold toast',
    'My simple pleasures: Cold toast',
    '\ufeffMy simple pleasures\r\n\r\nCold toast\r\n',
  ])('parts a prompt from its answer in %j', (text) => {
    expect(sectionsOf(text)).toEqual([{ prompt: 'My simple pleasures', text: 'Cold toast' }])
  })
})
