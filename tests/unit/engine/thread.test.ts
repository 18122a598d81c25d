import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decodingAnswer } from '../../../src/contract/tool-answers.js'
import { bubblesOf } from '../../../src/engine/chat/bubbles.js'
import { asks } from '../../../src/engine/chat/questions.js'
import { readThread as countThread } from '../../../src/engine/chat/read-thread.js'
import { howPlansGo } from '../../../src/engine/writers/built-in/reading/plans.js'
import { conversation } from '../safety/conversation.js'
import { runTool } from './run.js'

const readThread = (input, overriding) => countThread(input, undefined, overriding)

function requestOf(turns) {
  const last = turns.findLastIndex(({ from }) => from === 'them')
  return { history: turns.slice(0, last), message: turns[last].text, unanswered: turns.slice(last + 1) }
}
const read = (script, overriding = {}) => readThread(requestOf(conversation(script)), overriding)
const about = (topic, script) => read(script).findings.find((finding) => finding.about === topic)
const textsOf = (finding) => finding.bubbles.map(({ text }) => text)

const smallTalk =
  'me: I like the hat in that photo // thanks, it was my uncle’s // me: it suits you // he thinks so too // me: good man // he is'
const oneSided =
  'me: How was the trip to the coast? // good // me: What did you get up to down there? // not much // me: Fancy a drink on Friday? // maybe'

describe('how it is going', () => {
  it('says who does the work, with the counts and the bubbles', async () => {
    const { answer } = await runTool('decode', requestOf(conversation(oneSided)))
    const { summary, findings } = decodingAnswer.parse(answer).thread
    expect(summary).toBe('You are doing most of the work.')
    expect(findings.map(({ text }) => text)).toEqual([
      'You ask all the questions. You have asked 3, and they have asked none.',
      'You write more. You have sent 20 words, and they have sent 4.',
      'You suggested meeting. They did not say yes, or offer another time.',
    ])
    expect(findings[2].bubbles).toEqual([
      { turn: 4, from: 'me', text: 'Fancy a drink on Friday?' },
      { turn: 5, from: 'them', text: 'maybe' },
    ])
  })

  it('says the same of the other side', () => {
    const swapped = conversation(oneSided).map(({ from, text }) => ({ from: from === 'me' ? 'them' : 'me', text }))
    expect(readThread(requestOf(swapped), {}).summary).toBe('They are doing most of the work.')
  })

  it('sees effort that is shared', () => {
    const script =
      'me: how was the gig // loud! how was your run // me: wet. drink on friday? // yes please // me: the Crown then // see you there'
    expect(read(script).summary).toBe('You are both putting something in.')
  })

  it.each(['hi', 'me: hi // hi // me: how are you? // fine', 'a // b // c // d // me:   // me:   // me: e // f'])(
    'finds nothing in too little: %s',
    (script) => expect(read(script)).toEqual({ summary: expect.stringContaining('too little'), findings: [] }),
  )

  it('puts a no or a warning above the counts', () => {
    expect(read(oneSided, { isNo: true }).summary).toContain('reads as a no')
    expect(read(oneSided, { isWarned: true }).summary).toContain('The warning')
  })

  it('counts each bubble of their last run', () => {
    const history = conversation('me: hi // hey // me: nice hat // me: what do you do?')
    expect(readThread({ history, message: 'nurse\nyou?' }, {}).summary).not.toContain('too little')
  })

  it('notices replies that shrink, and messages left unanswered', () => {
    const chatty = 'me: and then // we walked all the way round the lake and got soaked // '.repeat(3)
    const script = `${chatty}me: nice // yeah // me: good day // ok // me: cool // ha // me: morning // me: all well?`
    expect(about('trend', script).text).toContain('shorter. The last three average 1 word, against 11 before')
    expect(textsOf(about('unanswered', script))).toEqual(['morning', 'all well?'])
    expect(about('trend', `${smallTalk} // ${smallTalk}`)).toBeUndefined()
  })

  it('counts words that are written without spaces', () => {
    const script = 'me: 你今天晚上想吃什么东西 // 好 // '.repeat(3).slice(0, -4)
    expect(about('length', script).effort).toBe('me')
  })

  it('quotes only real turns, whatever the chat', () => {
    const lines = conversation(`${oneSided} // yes // have to cancel // Sunday instead? // thanks for last night`)
    const text = fc.oneof(fc.string(), fc.constantFrom(...lines.map((line) => line.text)))
    const chat = fc.array(fc.record({ from: fc.constantFrom('me', 'them'), text }), { maxLength: 30, size: 'max' })
    fc.assert(
      fc.property(chat, (earlier) => {
        const turns = [...earlier, { from: 'them', text: 'ok' }]
        for (const { bubbles } of readThread(requestOf(turns), {}).findings) {
          expect(bubbles.length).toBeLessThanOrEqual(4)
          for (const { turn, ...bubble } of bubbles) expect(bubble).toEqual(turns[turn])
        }
      }),
      { seed: 6 },
    )
  })
})

describe('a question', () => {
  it.each(['what do you do', 'haha how was your day', 'fine, wbu', 'do u climb', '¿y tú', 'hows it going'])(
    'is asked in: %s',
    (text) => expect(asks(text)).toBe(true),
  )
  it.each(['what a day', 'I know what you mean', 'https://example.com/?a=1', 'how lovely'])(
    'is not asked in: %s',
    (text) => expect(asks(text)).toBe(false),
  )
})

it.each([
  ['me: coffee or tea? // tea', 'no suggestion to meet'],
  ['me: how was dinner on Friday? // good', 'no suggestion to meet'],
  ['I want to go for a walk later // me: enjoy // ta', 'no suggestion to meet'],
  ['me: nice // we should get a coffee', 'They have suggested meeting. You have not answered yet.'],
  ['me: drinks thursday? // yes! can’t wait', 'You have agreed'],
  ['me: we should meet up // I’d love to', 'You have agreed'],
  ['me: we should meet up // I’d love to // me: Saturday? // perfect', 'You have agreed'],
  ['me: Drink on Thursday? // I’m away till Sunday! the week after?', 'They have come back with a suggestion'],
  ['me: Drink on Thursday? // can’t, Friday? // me: Friday works // great', 'You have agreed'],
  ['me: Fancy a drink on Friday? // definitely not', 'They said no'],
  ['me: Fancy a drink on Friday? // yeah no I do not think so', 'They said no'],
  ['me: Fancy a drink on Friday? // Yes please, maybe 7pm?', 'You have agreed'],
  ['me: Drink on Thursday? // yeah maybe', 'They did not say yes'],
  ['me: Drink on Thursday? // I’d love to but I have work', 'They said no'],
  ['me: Drink on Thursday? // I’d love to, but could we do Sunday?', 'They have come back with a suggestion'],
  ['me: Drink on Thursday? // I’m not interested, ok?', 'They said no'],
  ['me: Drink on Thursday? // yes but you’re paying', 'You have agreed'],
  ['me: Drink on Thursday? // my cat just fell off the sofa', 'no clear yes or no'],
  ['me: coffee sometime? // busy this week // me: are you free Sunday // we’ll see', 'They did not say yes'],
  ['me: pub on Friday? // sure // me: great // sorry, I have to cancel', 'They called it off'],
  ['me: pub on Friday? // sure // me: great // have to cancel, Sunday instead?', 'A plan is on its way'],
  ['me: pub on Friday? // sure // me: great // thanks for last night', 'you have met'],
])('reads the plans in: %s', async (script, finding) => {
  const bubbles = bubblesOf({ history: conversation(`${smallTalk} // ${script}`) })
  expect((await howPlansGo(bubbles)).finding.text).toContain(finding)
})
