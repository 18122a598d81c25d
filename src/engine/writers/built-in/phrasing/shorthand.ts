import { anyOf } from '../../../text/words.js'

const spellings = Object.entries({
  Monday: 'mon',
  Tuesday: 'tues?',
  Wednesday: 'weds?',
  Thursday: 'thu|thurs?',
  Friday: 'fri',
  Saturday: "(?<!\\b(i|we|he|she|you|was|been|just|i'?m) )sat(?! (next to|down|nav))",
  Sunday: '(?<!\\b(the|some|of|much|winter) )sun',
  tomorrow: 'tmrw?|tmw|tomoz?|2moro|2morrow',
  tonight: '2nite|2night|tonite',
  weekend: 'wk?e?nd(?<!wend)|w/e',
  week: 'wk',
  weeks: 'wks',
  year: 'yr',
  years: 'yrs',
  hour: 'hr',
  hours: 'hrs',
  minutes: 'mins',
  evening: 'eve(?<=day eve)',
  afternoon: 'arvo|aft',
  birthday: 'bday',
  because: 'bc|cos|coz|cuz',
  about: 'abt',
  before: 'b4',
  with: 'w/',
  probably: 'prob(?<!no prob)|probs(?<!no probs)|prolly',
  definitely: 'def|defo',
  favourite: 'fave?',
  'at the moment': 'atm(?<!(an|the) atm)|rn',
  'let me know': 'lmk',
  'on my way': 'omw',
  'what about you': 'wbu|hbu',
  first: '1st(?= date)',
  second: '2nd(?= date)',
  third: '3rd(?= date)',
  "can't": 'cant',
  "don't": 'dont',
  "won't": 'wont',
  "didn't": 'didnt',
  "doesn't": 'doesnt',
  "I'm": 'im',
  "I've": 'ive',
  "I'll":
    "(?<!\\b(i'?m|am|is|was|been|feel|feeling|felt|got|bit|still|really|very|too|'s) )ill(?= \\p{L})(?! (all|so|with|since|today|this|at|and|but|in|on)\\b)",
}).map(([full, short]) => ({ full, short: new RegExp(anyOf(short).source, 'giu') }))

/** A small model copies English shorthand into the message, or misreads it. */
export const spelledOut = (note: string): string =>
  spellings.reduce(
    (text, { full, short }) => text.replace(short, full),
    note.replace(/(?<=\d)(?=(mins|hrs?|yrs?|wks?)\b)/gi, ' '),
  )
