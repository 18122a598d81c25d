import { labelSide } from '../sides.js'
import { type Furniture, isAppointment } from './furniture.js'
import { type Label, readColonLabel, readLooseLabel, readStampedLabel } from './labels.js'
import { isName, isWrittenAsName } from './names.js'

/** One entry for each line. */
type Labels = (Label | null)[]

const keyOf = ({ name }: Label): string => name.toLowerCase()
const present = (labels: Labels): Label[] => labels.filter((label) => label !== null)
const only = (labels: Labels, names: string[]): Labels | null => {
  const kept = new Set(names)
  return kept.size ? labels.map((label) => (label && kept.has(keyOf(label)) ? label : null)) : null
}

function countsOf(labels: Labels): Map<string, number> {
  const counts = new Map<string, number>()
  for (const label of present(labels)) counts.set(keyOf(label), (counts.get(keyOf(label)) ?? 0) + 1)
  return counts
}

/** The labels that really are people. Null if there are none, as in one message with colons in it. */
export function findSpeakers(lines: string[], furniture: (Furniture | null)[]): Labels | null {
  const read = (reader: (line: string) => Label | null): Labels =>
    lines.map((line, index) => (furniture[index] ? null : reader(line)))
  const opening = lines.findIndex((line, index) => line && !furniture[index])
  const colons = read(readColonLabel)
  if (lines.includes('You sent')) return messengerSpeakers(lines, furniture)
  return (
    stampedSpeakers(inOneForm(read(readStampedLabel)), colons, opening) ??
    colonSpeakers(colons, opening) ??
    looseSpeakers(read(readLooseLabel), lines, furniture, opening)
  )
}

/** An app heads all its messages in one way, so a line such as "maybe 7:30" among them was said. */
function inOneForm(labels: Labels): Labels {
  const found = present(labels)
  const isClockTime = (label: Label): boolean => !isAppointment(label.stamp)
  const first = found.find(({ stamp }) => stamp?.date.length === 3) ?? found.find(isClockTime)
  if (!first) return labels
  const alike = found.filter(({ form }) => form === first.form)
  const people = new Set(alike.filter(isClockTime).map(keyOf))
  // Until two people are known, the second may have written on the quarter hour.
  const mayBePerson = (label: Label): boolean => people.has(keyOf(label)) || people.size < 2
  const fits = (label: Label): boolean => (label.form === first.form ? mayBePerson(label) : people.has(keyOf(label)))
  return labels.map((label) => (label && fits(label) ? label : null))
}

function stampedSpeakers(labels: Labels, colons: Labels, opening: number): Labels | null {
  const found = present(labels)
  if (found.some(({ stamp }) => stamp?.date.length === 3)) return found.length > 1 || labels[opening] ? labels : null
  // "Cinema 7:30" over "Pub 9:45" is a plan for the evening, and "Her: Soho 7:30" a message.
  const isPlan = found.every((label) => isAppointment(label.stamp) && !labelSide(label.name))
  const others = colons.filter((label, index) => label && !labels[index] && isName(label.name))
  return found.length > Math.max(1, others.length) && !isPlan ? labels : null
}

function colonSpeakers(candidates: Labels, opening: number): Labels | null {
  const partner = partnerOf(candidates, opening)
  const named = candidates.map((label) => (label && (isName(label.name) || keyOf(label) === partner) ? label : null))
  const counts = countsOf(named)
  const isSure = (name: string): boolean => !!labelSide(name) || name === partner || (counts.get(name) as number) > 1
  const sure = [...counts.keys()].filter(isSure)
  const hasLowerCaseNames = present(named).some((label) => isSure(keyOf(label)) && !isWrittenAsName(label.name))
  const labels = named.map((label) => (label && (hasLowerCaseNames || isWrittenAsName(label.name)) ? label : null))
  const all = [...countsOf(labels).keys()]
  const found = present(labels)
  const opens = !!labels[opening]

  const isJoke = present(candidates).some((label) => keyOf(label) === 'also me')
  if (found.length < 2) return only(labels, opens && !found[0]?.isReported && !isJoke ? sure : [])
  if (sure.length > 1) return only(labels, all.some(labelSide) && !namesThemOnce(found, sure) ? sure : all)
  if (sure.length) return only(labels, opens || all.length === 2 ? all : [])
  // Names that each speak once may be a list, such as scores, or stand among headings.
  const isList = found.every(({ text }) => /^(?:\d|(?:yes|no)\W*$)/i.test(text))
  const amongHeadings = present(candidates).length > found.length
  const isTalk = opens ? all.length === 2 || readsAsTalk(found) : all.length === 2 && readsAsTalk(found)
  return only(labels, isTalk && !isList && !amongHeadings ? all : [])
}

/** Whether the match, who is "Her" elsewhere, answers once under their name. */
function namesThemOnce(found: Label[], sure: string[]): boolean {
  const others = found.filter((label) => !sure.includes(keyOf(label)))
  const [other] = others
  if (!other || others.length > 1 || !/^\p{Lu}/u.test(other.name)) return false
  const followsMe = labelSide(found[found.indexOf(other) - 1]?.name ?? '') === 'me'
  return followsMe && sure.some((name) => labelSide(name) === 'them')
}

/** Whoever takes turns with "Me" is a person, even if called "Guy from the gym" or "Sunday". */
function partnerOf(candidates: Labels, opening: number): string | undefined {
  const counts = countsOf(candidates.map((label) => (label?.text ? label : null)))
  const people = [...counts.keys()].filter((name) => isName(name))
  if (people.join() !== 'me') return undefined
  const first = candidates[opening]
  return [...counts].find(
    ([name, count]) => !/\bme\b/.test(name) && (count > 1 || (first?.text && keyOf(first) === name)),
  )?.[0]
}

const readsAsTalk = (labels: Label[]): boolean => labels.some(({ text }) => /\?|^(?:hey|hi|hello)\b/i.test(text))

/** These count only where two people take turns from the first line on, and nothing else explains the lines. */
function looseSpeakers(
  candidates: Labels,
  lines: string[],
  furniture: (Furniture | null)[],
  opening: number,
): Labels | null {
  const labels = candidates.map((label) =>
    label && (labelSide(label.name) || label.text || /^\p{Lu}[\p{L} .'-]*$/u.test(label.name)) ? label : null,
  )
  const counts = countsOf(labels)
  const filled = lines.flatMap((line, index) => (line ? [index] : []))
  const after = new Map(filled.map((index, position) => [index, filled[position + 1] ?? -1]))
  const isOverTime = (label: Label, index: number): boolean =>
    !label.text && !!furniture[after.get(index) as number]?.stamp
  const timed = countsOf(labels.map((label, index) => (label && isOverTime(label, index) ? label : null)))
  const hasTimedNames = [...timed].some(([name, count]) => count > 1 && count === counts.get(name))
  const areAllLabelled = counts.size === 2 && filled.every((index) => labels[index]?.text)
  const isPair = areAllLabelled && (filled.length > 2 || [...counts.keys()].some(labelSide))
  const names = [...counts]
    .filter(([name, count]) => isPair || labelSide(name) || count > 1 || (hasTimedNames && timed.has(name)))
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([name]) => name)
  const speakers = only(labels, names)
  if (names.length < 2 || !speakers?.[opening]) return null
  const saysNothing = (label: Label | null, index: number): boolean =>
    !!label && !label.text && (after.get(index) === -1 || !!speakers[after.get(index) as number])
  return speakers.some(saysNothing) ? null : speakers
}

/** Messenger and Instagram put "You sent" above the user's messages, and a bare name above the others. */
function messengerSpeakers(lines: string[], furniture: (Furniture | null)[]): Labels {
  const weights = new Map<string, number>()
  for (const [index, line] of lines.entries()) {
    const opensBlock = index === 0 || furniture[index - 1] || !lines[index - 1]
    const mayBeName =
      /^\P{Ll}/u.test(line) &&
      line !== 'You sent' &&
      !line.includes(':') &&
      !furniture[index] &&
      isName(line) &&
      isWrittenAsName(line)
    if (mayBeName) weights.set(line, (weights.get(line) ?? 0) + (opensBlock ? 2 : 1))
  }
  const [name, weight = 0] = [...weights].sort((a, b) => b[1] - a[1])[0] ?? []
  return lines.map((line) => {
    if (line === 'You sent') return { name: 'You', stamp: null, text: '' }
    return line === name && weight > 1 ? { name, stamp: null, text: '' } : null
  })
}
