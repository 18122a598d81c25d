import { readStamp, type Stamp } from '../dates/stamp.js'
import { labelSide } from '../sides.js'

export interface Speaker {
  name: string
  stamp: Stamp | null
  /** The rest of the line. */
  text: string
}

/** Words that stand before a colon in ordinary messages and profiles. */
const headings = new Set(
  `plan|plans|idea|option|options|ps|pps|nb|btw|fyi|re|note|edit|update|reminder|warning|spoiler|question|answer|q|when
  where|what|who|why|how|time|date|day|place|address|location|price|cost|pro|pros|con|cons|fact|news|take|confession|also
  ok|okay|so|but|and|or|first|second|third|then|today|tonight|tomorrow|morning|afternoon|evening|monday|tuesday|wednesday
  thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|name|age|height|job|work|bio|about|likes|dislikes|loves|hates
  interests|hobbies|flag|flags|truth|lie|food|drink|drinks|dinner|lunch|breakfast|music|film|movie|book|song|step|rule
  link|phone|number|email|insta|instagram|ig|snap|subject|from|to|for|example|translation|opinion|verdict|code|score
  expectation|reality|before|after|goal|mood|status`.split(/\||\n */),
)

const stampedHeads = [
  /^(.{1,60}?),? \[([^\]]{4,64})\]:?()$/, // Telegram: Sam, [25.12.2026 14:03]
  /^([^:]{1,60}?) [([]([^)\]]{4,64})[)\]]: ?(.*)$/, // Sam (14:03): hi
  /^([^:]{1,40}?) — (.{4,64})()$/, // Sam — Today at 14:03
]
const labelled = /^(?:[>*-] )?\*{0,2}([^:：*]{1,40})\*{0,2}(?::\*{0,2}(?:\s+|$|(?=\p{L}{2}))|：)/u

function isName(label: string): boolean {
  if (labelSide(label) || /^\+[\d ()-]{7,}$/.test(label)) return true
  const words = label.split(' ')
  if (words.length > 4 || /[,!?"“/<{[=]|^\d/.test(label)) return false
  if (words.some((word) => headings.has(word.toLowerCase().replaceAll('.', '')))) return false
  return words.length === 1 || ![words[0], words.at(-1)].some((word) => /^\p{Ll}/u.test(word as string))
}

/** Who a line says is speaking, if it may be saying so. */
export function readSpeaker(line: string): Speaker | null {
  if (line === 'You sent') return { name: 'You', stamp: null, text: '' }
  for (const pattern of stampedHeads) {
    const head = pattern.exec(line)
    const stamp = head && readStamp(head[2] as string)
    if (head && stamp && (isName(head[1] as string) || stamp.date.length === 3)) {
      return { name: head[1] as string, stamp, text: head[3] as string }
    }
  }
  const head = labelled.exec(line)
  const name = head?.[1]?.trim()
  return head && name && isName(name) ? { name, stamp: null, text: line.slice(head[0].length) } : null
}

/** Which of the labels really are people, by their lower case. None, if this is one message with colons in it. */
export function realSpeakers(labels: Speaker[], opensWithLabel: boolean): Set<string> {
  const names = (speakers: Speaker[]): Set<string> => new Set(speakers.map(({ name }) => name.toLowerCase()))
  const stamped = labels.filter(({ stamp }) => stamp)
  if (stamped.length > 1 || (opensWithLabel && labels[0]?.stamp)) return names(stamped)

  const counts = new Map<string, number>()
  for (const { name } of labels) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1)
  const all = [...counts.keys()]
  const sure = all.filter((name) => labelSide(name) || (counts.get(name) as number) > 1)
  if (labels.length < 2) return new Set(opensWithLabel ? sure : [])
  if (sure.length > 1) return new Set(all.filter((name) => sure.includes(name) || !all.some(labelSide)))
  if (all.length > 2) return new Set(sure.length && opensWithLabel ? all : [])
  return new Set(opensWithLabel || (sure.length && all.length === 2) ? all : [])
}
