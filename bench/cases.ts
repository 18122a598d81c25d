import { readFileSync } from 'node:fs'
import type { Turn } from '../src/contract/tool-requests.js'

export interface Case {
  message: string
  tone: string
  history?: Turn[]
  aboutMe?: string
}

const builtIn: Case[] = [
  { message: 'my neighbour has taken up the bagpipes. it is day three. send help', tone: 'playful' },
  { message: 'Just booked a week in Slovenia on a whim, no idea what I am going to do there', tone: 'curious' },
  { message: 'so what do you do for work?', tone: 'friendly' },
  { message: 'fancy a walk along the river on sunday?', tone: 'confident', aboutMe: '34, free most weekends' },
  { message: 'had a rough day, my presentation went really badly', tone: 'supportive' },
  { message: 'i keep looking at that photo of you on the beach, not going to lie', tone: 'flirty' },
  { message: 'lol', tone: 'casual', history: [{ from: 'me', text: 'is that really your own parrot?' }] },
  { message: 'locked myself out in my slippers again, waiting for the locksmith like a lost child', tone: 'witty' },
  { message: 'I had such a lovely time tonight. I did not want the evening to end.', tone: 'romantic' },
  {
    message: 'what kind of music are you into? ive had the same album on all month',
    tone: 'authentic',
    aboutMe: 'I like folk and old soul records',
  },
  { message: 'sorry for the slow reply, been helping my brother move house all weekend', tone: 'relaxed' },
  { message: "You seem nice but I don't think we're a match, sorry", tone: 'charming' },
]

/** The built-in cases, or the reply cases of a file with one JSON object a line. */
export function loadCases(file?: string): Case[] {
  if (!file) return builtIn
  const lines = readFileSync(file, 'utf8').trim().split('\n')
  return lines.map((line) => JSON.parse(line) as Partial<Case>).filter((row): row is Case => Boolean(row.tone))
}
