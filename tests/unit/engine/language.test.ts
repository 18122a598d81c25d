import { describe, expect, it } from 'vitest'
import { languageOf } from '../../../src/engine/text/language.js'
import { tidy } from '../../../src/engine/text/tidy.js'
import { offers, runTool } from './run.js'

const draft = { mode: 'say_it_better', userInput: 'hast du am freitag lust auf einen kaffee' }

describe('a German draft', () => {
  it('is rewritten in German, and never in English', async () => {
    expect(await offers('rewrite', draft, 'Hast du am Freitag Lust auf einen Kaffee mit mir?')).toBe(true)
    expect(await offers('rewrite', draft, 'Do you want to get a coffee on Friday?')).toBe(false)
    expect(await offers('rewrite', draft, 'Kaffee with you, Freitag?')).toBe(false)
  })

  it('gets a plain notice from a model that writes only English', async () => {
    const lines = () => 'Would you like a coffee on Friday?'
    await expect(runTool('rewrite', draft, { lines, englishOnly: true })).rejects.toThrow(
      'This is in German, and the model in use writes only English.',
    )
  })
})

it.each([
  ['Sofia, 27. Yoga, pasta, prosecco', undefined],
  ['ciao! che fai stasera?', 'Italian'],
  ['wie war dein Wochenende?', 'German'],
  ['ya', undefined],
])('finds the language of "%s" to be %s', (text, language) => {
  expect(languageOf(text)).toBe(language)
})

it('tidies without changing a range or a sum', () => {
  expect(tidy('Free 7 – 9pm — is 5*3 or 2*4 *more*?')).toBe('Free 7-9pm, is 5*3 or 2*4 more?')
})
