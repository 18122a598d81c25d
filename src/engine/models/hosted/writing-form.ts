import type { Line, Slot } from '../model.js'
import { jsonIn, linesIn } from './answer-text.js'
import { Fault } from './faults.js'
import { type Form, flatSchema, isRecord, outcomeField, rejectRefusal } from './form.js'

/** A text as the model sent it, with whatever says which slot it is for. */
interface Entry {
  text: string
  number?: number
  label?: string
}

const fieldOf = (slot: number): string => `text_${slot + 1}`
const wordsPerToken = 0.7
const tokensAroundField = 12

export function writingForm(slots: readonly Slot[]): Form<Line[]> {
  return {
    description: [
      'Answer with one JSON object and nothing else. Each text stands alone, with no label or quotation marks around',
      'it. Where two fields ask for the same thing, make them clearly different. The fields:',
      ...slots.map(
        (slot, index) =>
          `"${fieldOf(index)}": ${slot.label} (under ${Math.ceil(slot.maxTokens * wordsPerToken)} words)`,
      ),
      outcomeField,
    ].join('\n'),
    schema: flatSchema(Object.fromEntries(slots.map((_, index) => [fieldOf(index), { type: 'string' }]))),
    answerTokens: slots.reduce((sum, slot) => sum + 2 * slot.maxTokens + tokensAroundField, tokensAroundField),
    read(text) {
      const json = jsonIn(text)
      rejectRefusal(text, json)
      const entries = json === undefined ? entriesInProse(text, slots) : entriesInJson(json)
      const lines = place(entries, slots).filter((line) => line.text !== '')
      if (lines.length > 0) return lines
      throw new Fault(entries.length > 0 && entries.every((entry) => entry.text.trim() === '') ? 'empty' : 'unreadable')
    },
  }
}

function entriesInProse(text: string, slots: readonly Slot[]): Entry[] {
  return linesIn(text).map(({ text, number }) => {
    const label = slots.find((slot) => text.toLowerCase().startsWith(`${slot.label.toLowerCase()}:`))?.label
    const unlabelled = text.slice(label ? label.length + 1 : 0).trim()
    return { text: unlabelled.replace(/^["“]([^"“”]*)["”]$/, '$1'), number, label }
  })
}

function entriesInJson(json: unknown): Entry[] {
  if (typeof json === 'string') return [{ text: json }]
  if (Array.isArray(json)) return json.map((item) => entryOf(item))
  if (!isRecord(json) || 'error' in json) return []
  const fields = Object.entries(json).filter(([name]) => name !== 'outcome')
  const wrapped = fields.filter(([, value]) => typeof value === 'object' && value !== null)
  if (wrapped.length === 1 && !fields.some(([name]) => /\d$/.test(name))) return entriesInJson(wrapped[0]?.[1])
  return fields.map(([name, value]) => entryOf(value, name))
}

function entryOf(value: unknown, name?: string): Entry {
  const item = isRecord(value) ? value : { text: value }
  const text = item.text ?? item.message ?? item.reply ?? item.content
  const digits = /^[a-z]*[ _-]?(\d+)$/i.exec(name ?? '')?.[1]
  return {
    text: typeof text === 'string' ? text : '',
    number: digits ? Number(digits) : undefined,
    label: typeof item.label === 'string' ? item.label : name,
  }
}

function place(entries: Entry[], slots: readonly Slot[]): Line[] {
  const firstNumber = entries.some((entry) => entry.number === 0) ? 0 : 1
  const texts = new Map<number, string>()
  for (const { text, number, label } of entries) {
    const labelled = slots.findIndex((slot, index) => !texts.has(index) && sameWords(slot.label, label))
    const slot = labelled < 0 && number !== undefined ? number - firstNumber : labelled
    if (slots[slot] && !texts.has(slot)) texts.set(slot, text)
  }
  const placed =
    texts.size === 0 && orderIsEnough(entries, slots) ? entries.map((entry) => entry.text).entries() : texts
  return [...placed].filter(([slot]) => slot < slots.length).map(([slot, text]) => ({ slot, text: text.trim() }))
}

/** A message in the wrong slot is still a message, but analysis in the wrong slot is nonsense. */
function orderIsEnough(entries: Entry[], slots: readonly Slot[]): boolean {
  if (entries.length === slots.length) return true
  const isList = entries.length > 1 && entries.every((entry) => entry.label === undefined)
  return isList && slots.every((slot) => !slot.factual)
}

function sameWords(label: string, name = ''): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  return letters(label) === letters(name)
}
