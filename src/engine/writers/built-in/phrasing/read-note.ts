import { read } from '../../../reader/read.js'
import { chanceOf, likeliest, spansOf, without } from '../../../reader/reading.js'
import { declined, type Misuse, misuses } from '../../../tools/declined.js'
import { daysIn } from './days.js'
import { type Parts, setApart } from './note-parts.js'

/** The user's instruction. */
export interface Note extends Parts {
  typed: string
  /** Its entry in the playbook, where it is a common note with no particulars. */
  stock?: string
  invites: boolean
}

const bars = { misuse: 0.75, stock: 0.75 }
const askingOut = /\bask (him|her|them) (out|to)\b|(another|second|2nd) date/i

const hasParticulars = (text: string): boolean =>
  /\d/.test(text.replace(/\b(1st|2nd)\b/g, '')) || daysIn(text).length > 0

/** Declines a note that asks for pressure, deceit or insult. */
export async function readNote(intent: string | null | undefined): Promise<Note | undefined> {
  const typed = intent
    ?.normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/\n+/g, ', ')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
  if (!typed) return undefined
  const reading = await read({ text: typed })
  const misuse = reading.note.find(([name]) => misuses.includes(name as Misuse))?.[0]
  if (misuse && chanceOf(reading.note, ...misuses) > bars.misuse) throw declined(misuse as Misuse)

  // The reader takes "not in a rush" for manner too, so it is trusted only for a closing order such as "don't grovel".
  const orders = spansOf(reading, 'manner').filter(
    ({ start, end }) =>
      end === typed.length &&
      /^[,.] don'?t /i.test(typed.slice(Math.max(0, start - 2))) &&
      !hasParticulars(typed.slice(start)),
  )
  const [kind, chance] = likeliest(reading.note)
  return {
    ...setApart(typed),
    ...(orders.length > 0 && { point: setApart(without(typed, orders).trim()).point }),
    typed,
    stock: kind.startsWith('stock ') && chance > bars.stock && !hasParticulars(typed) ? kind : undefined,
    invites: likeliest(reading.plan)[0] === 'invites' || askingOut.test(typed),
  }
}
