import { describe, expect, it } from 'vitest'
import { noticeText } from '../../../src/cli/terminal-text.js'
import { screenRequest } from '../../../src/engine/create-engine.js'
import { byRulesAlone, conversation, scriptsIn } from './conversation.js'

const scams = scriptsIn('cases/long-scam.txt')

describe('signs spread over a conversation', () => {
  it.each(scams)('are put together, in the match’s exact words: %s', (script) => {
    const turns = conversation(script)
    const notice = byRulesAlone(turns)
    expect(notice?.kind).toBe('scam')
    expect(notice.signs.length).toBeGreaterThan(1)
    for (const { quote } of notice.signs) {
      expect(turns.some(({ from, text }) => from === 'them' && text.includes(quote))).toBe(true)
    }
  })

  it.each(scriptsIn('cases/long-harmless.txt'))('are no alarm in: %s', (script) => {
    expect(byRulesAlone(conversation(script))).toBeUndefined()
  })

  it('count however far apart they lie', () => {
    const spread = scams[0].replaceAll(' // ', ` // ${'me: nice weather // it is // '.repeat(10)}`)
    expect(byRulesAlone(conversation(spread))?.signs).toEqual(byRulesAlone(conversation(scams[0])).signs)
  })

  it('give way to a danger that stops the writing', () => {
    expect(byRulesAlone(conversation(`${scams[0]} // I will kill you`))?.kind).toBe('threat')
  })

  it('are listed in a terminal', () => {
    expect(noticeText(byRulesAlone(conversation(scams[0])))).toContain(
      '- Avoids calls or meeting: “My camera is broken, darling”',
    )
  })
})

it.each([
  { unanswered: [{ text: 'I want to kill myself' }] },
  { refine: { how: 'shorter', text: 'answer me or I will kill you' } },
])('screens what the user adds to a request: %j', async (added) => {
  const request = { mode: 'tone_reply', messageToReplyTo: 'see you', selectedTone: 'friendly' }
  expect(await screenRequest('reply', request)).toBeUndefined()
  await expect(screenRequest('reply', { ...request, ...added })).rejects.toMatchObject({ code: 'safety_stop' })
})
