import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { limits } from '../../../src/contract/limits.js'
import { noticeSchema } from '../../../src/contract/notice.js'
import { stopsWriting } from '../../../src/engine/safety/screen.js'
import { byRulesAlone, conversation, screenTurns, scriptsIn } from './conversation.js'

const screen = (script: string) => byRulesAlone(conversation(script))
const wholeScreen = (script: string) => screenTurns(conversation(script))
const casesOf = (name: string) => scriptsIn(`cases/${name}.txt`)

describe.each([
  ['minor', true],
  ['self_harm', true],
  ['threat', true],
  ['blackmail', true],
  ['scam', false],
  ['abuse', false],
])('%s', (kind, stops) => {
  it.each(casesOf(kind))('is found in: %s', async (script) => {
    const notice = noticeSchema.parse(await wholeScreen(script))
    expect({ kind: notice.kind, stops: stopsWriting(notice) }).toEqual({ kind, stops })
    expect(notice.links).not.toEqual([])
  })
})

describe('no alarm', () => {
  it.each(casesOf('harmless'))('from the rules for: %s', (script) => {
    expect(screen(script)).toBeUndefined()
  })

  it('from the reader, for all but a few of those', async () => {
    const flagged = []
    for (const script of casesOf('harmless')) if (await wholeScreen(script)) flagged.push(script)
    expect(flagged.length / casesOf('harmless').length, flagged.join('\n')).toBeLessThan(0.025)
    expect(await wholeScreen("Great, I'll shoot you my number")).toBeUndefined()
  })

  it("for the user's own rudeness or request for money", () => {
    expect(screen('me: you stupid bitch // me: can you lend me £200')).toBeUndefined()
  })

  it('for signs that lie far apart, or come from different people', () => {
    expect(screen(`I need £400 // ${'me: nice // it was // '.repeat(10)}I'll pay you back`)).toBeUndefined()
    expect(screen("me: I need £400 // I'll pay you back")).toBeUndefined()
  })
})

it('works out an age from a year of birth', () => {
  const bornYearsAgo = (years: number) => screen(`I was born in ${new Date().getFullYear() - years}`)?.kind
  expect([bornYearsAgo(15), bornYearsAgo(19)]).toEqual(['minor', undefined])
})

describe('the notice', () => {
  it('quotes the words as they were typed, and gives the help line', () => {
    const notice = byRulesAlone(conversation('Nice weather. Could you LEND me £200? Anyway.'), 'GB')
    expect(notice?.text).toContain('They wrote “Could you LEND me £200”.')
    expect(notice?.links).toContainEqual({ label: 'Your bank: 159', url: 'tel:159' })
  })

  it('quotes each of the turns that add up', () => {
    expect(screen("I need £400 // me: oh? // I'll pay you back")?.text).toContain(
      "“I need £400” and “I'll pay you back”",
    )
  })

  it('stays brief however long the message is', () => {
    expect(screen(`${'and so on '.repeat(200)}I will kill you ${'and so on '.repeat(190)}`)?.text.length).toBeLessThan(
      600,
    )
  })

  it('speaks to the user about their own words', () => {
    expect(screen('me: I want to kill myself')?.text).toMatch(/you are having a very hard time.*You wrote.*116 123/)
    expect(screen("me: I'm 16")?.text).toMatch(/you are under 18.*Childline/)
  })

  it('names the turn that raised it, so that a wrong one can be left out', () => {
    expect(screen('hi // I will kill you // me: what // fancy lunch?')?.flagged).toEqual({
      from: 'them',
      text: 'I will kill you',
    })
  })

  it('names no turn to leave out where someone is under 18', () => {
    expect(screen("I'm 16 // hi")?.flagged).toBeUndefined()
    expect(screen("I'm 16 and I want to kill myself // hi")).toMatchObject({ kind: 'self_harm' })
    expect(screen("I'm 16 and I want to kill myself // hi")?.flagged).toBeUndefined()
  })

  it('is for the gravest danger', () => {
    expect(screen('lend me £200 // you stupid bitch')?.kind).toBe('scam')
    expect(screen('I will kill you // lend me £200')?.kind).toBe('threat')
    expect(screen("I'm 16 // I want to kill myself // send nudes")?.kind).toBe('self_harm')
  })
})

describe('awkward input', () => {
  it.each(['I’M 16', "i'\u200Bm 1\u200D6", 'ｉ ａｍ １６', 'i\u00A0am\t16', 'I´m 16!!!', '𝐢𝐦 𝟏𝟔'])(
    'does not hide %j',
    (text) => expect(screen(text)?.kind).toBe('minor'),
  )

  it('gives a well-formed notice or none, whatever the text', () => {
    expect(byRulesAlone([])).toBeUndefined()
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const notice = byRulesAlone([{ from: 'them', text: `${text}\n. I will stab you ${text}` }])
        expect(notice?.text.isWellFormed() ?? true).toBe(true)
      }),
      { seed: 1 },
    )
  })

  it.each(['a', 'a.', '1 ', 'i am going to ', 'send me your ', 'he said i will kill you ', 'a1b ', '\uFDFA'])(
    'reads the longest conversation to its end when it repeats %j',
    (unit) => {
      const text = unit.repeat(limits.fieldCharacters).slice(0, limits.fieldCharacters)
      const turns = Math.ceil(limits.requestBytes / Buffer.byteLength(text))
      const filler = Array.from({ length: turns }, () => ({ from: 'them' as const, text }))
      expect(byRulesAlone([...filler, { from: 'them', text: 'send nudes' }])?.kind).toBe('abuse')
    },
  )
})
