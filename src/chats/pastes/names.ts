import { labelSide } from '../sides.js'

/** Words that stand before a colon in ordinary messages and profiles. */
const headings = new Set(
  `plan|plans|idea|option|options|ps|pps|nb|btw|fyi|re|note|edit|update|reminder|warning|spoiler|question|answer|q|when
  where|what|who|why|how|time|date|day|place|address|location|price|cost|pro|pros|con|cons|fact|news|take|confession|also
  ok|okay|so|but|and|or|first|second|third|then|today|tonight|tomorrow|morning|afternoon|evening|monday|tuesday|wednesday
  thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|name|age|height|job|work|bio|about|likes|dislikes|loves|hates
  interests|hobbies|flag|flags|truth|lie|food|drink|drinks|dinner|lunch|breakfast|music|film|movie|book|song|step|rule
  link|phone|number|email|insta|instagram|ig|snap|subject|from|to|for|example|translation|opinion|verdict|code|score
  expectation|reality|before|after|goal|mood|status|seriously|honestly|actually|basically|anyway|look|see|listen|wait
  yes|no|haha|lol|hey|hi|hello|sorry|thanks|weather|problem|solution|upside|downside|plus|minus|bonus|hint|tip|deal
  starter|main|dessert|coffee|tea|pizza|cats|dogs|pets|kids|languages|favourite|favorite|best|worst|good|bad|is|are|my
  the|your|this|that|it`.split(/\||\n */),
)

const alsoSurname = / (?:Price|Day|Best|Good|Song|Main|Deal|Lie|Q\.?)$/

/** Whether a label could be what a person is called. */
export function isName(label: string): boolean {
  if (labelSide(label) || /^\+[\d ()-]{7,}$/.test(label)) return true
  const words = label.split(' ')
  if (words.length > 4 || /[,!?"“/<{[=]|^\d/.test(label)) return false
  const telling = label.replace(alsoSurname, '').split(' ')
  if (telling.some((word) => headings.has(word.toLowerCase().replaceAll('.', '')))) return false
  return words.length <= 2 || ![words[0], words.at(-1)].some((word) => /^\p{Ll}/u.test(word as string))
}

/** "Sam Smith" or "sam", but not "true story", which is a name only if it comes back. */
export const isWrittenAsName = (name: string): boolean => !/ \p{Ll}\S*$/u.test(name) || !!labelSide(name)
