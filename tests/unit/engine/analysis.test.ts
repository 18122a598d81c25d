import { describe, expect, it } from 'vitest'
import { coachingAnswer, decodingAnswer } from '../../../src/contract/tool-answers.js'
import { reopens } from '../../../src/engine/guards/pressure.js'
import { conversation } from '../safety/conversation.js'
import { runTool } from './run.js'

const decode = async (message: string, script?: string) =>
  decodingAnswer.parse((await runTool('decode', { message, history: script && conversation(script) })).answer)
const coach = async (message: string, lines = []) =>
  coachingAnswer.parse((await runTool('coach', { message }, { lines })).answer)

describe('the decoder', () => {
  it('reads another time on offer as keen, conditional and open', async () => {
    const decoding = await decode("ah I'm away till Sunday! the week after?", 'me: Drink on Thursday?')
    expect(decoding).toMatchObject({
      interest: 'keen',
      answer: 'conditional',
      thread: { plan: 'open' },
      source: 'playbook',
    })
    expect(decoding.suggestedResponse).not.toMatch(/sunday|thursday/i)
  })

  it('sells no hope for warm words that put it off', async () => {
    const decoding = await decode(
      "aw me too! this week is kind of insane tho, i'll let you know!",
      "me: I'd love to see you again. Thursday?",
    )
    expect(decoding.interest).toBe('unsure')
    expect(decoding.tone).not.toContain('Enthusiastic')
    expect(decoding.suggestedResponse).not.toMatch(/thursday|see you/i)
  })

  it('calls a polite no a no, and suggests no further try', async () => {
    const decoding = await decode("You're great, but I didn't feel a connection. All the best")
    expect([decoding.interest, reopens(decoding.suggestedResponse)]).toEqual(['no', false])
  })

  it('gives an answer only to a question that asked for a yes or a no', async () => {
    expect((await decode("I've already eaten", 'me: Do you want to get dinner?')).answer).toBe('no')
    expect((await decode("I've already eaten", 'me: What are you up to?')).answer).toBeNull()
  })

  it('puts a warning above any reading', async () => {
    const decoding = await decode('My love, can you send me £300 by bank transfer? I will pay you back')
    expect(decoding.interpretation).toContain('scam')
  })
})

describe('the coach', () => {
  it('leaves a good draft as it is', async () => {
    const draft = 'That bakery sounds great. Are you free on Saturday morning?'
    expect(await coach(draft)).toMatchObject({ verdict: 'send', cuts: [], improvedVersion: draft })
  })

  it('marks down an anxious double text that brings up an ex', async () => {
    const coaching = await coach(
      'Sorry to text again, did I say something wrong? My ex-husband used to go quiet like this and it really messed me up',
    )
    expect(coaching.verdict).not.toBe('send')
    expect(coaching.clarity.score).toBeLessThan(8)
    expect(coaching.improvedVersion).not.toMatch(/husband/)
  })

  it("cuts what lets a draft down, and keeps the user's own words", async () => {
    const coaching = await coach(
      "Sorry if this is annoying. Are you free for a drink on Friday? Totally fine if you don't want to.",
    )
    expect(coaching).toMatchObject({ verdict: 'fix', improvedVersion: 'Are you free for a drink on Friday?' })
    expect(coaching.cuts).toContain('Sorry if this is annoying.')
  })
})
