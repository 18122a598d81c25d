import type { Chat, DayOrder } from '../chat.js'
import { dayStart } from './calendars.js'
import { type DateOrder, readStamp, type Stamp } from './stamp.js'

const orders: DateOrder[] = ['dmy', 'mdy', 'ymd']
type Readings = Record<DateOrder, number | null>

interface Times {
  /** Each stamp in ISO 8601, or null where it lacks a year. */
  times: (string | null)[]
  guessedOrder?: DayOrder
}

/** No export declares its date order, so all of them vote. */
export function stampTimes(stamps: (Stamp | null)[]): Times {
  const known = new Map<string, Readings>()
  const days = stamps.map((stamp) => {
    if (stamp?.date.length !== 3) return null
    const key = stamp.date.join()
    const [a, b, c] = stamp.date as [number, number, number]
    if (!known.has(key)) known.set(key, { dmy: dayStart(c, b, a), mdy: dayStart(c, a, b), ymd: dayStart(a, b, c) })
    return known.get(key) as Readings
  })
  const distinct = [...known.values()]
  const ranked = rankOrders(
    distinct,
    stamps.find((stamp) => stamp?.date.length === 3),
  )
  const times = stamps.map((stamp, index) => {
    const readings = days[index]
    if (!stamp || !readings) return null
    const start = readings[stamp.order ?? ranked.find(({ order }) => readings[order] !== null)?.order ?? 'dmy']
    return start === null ? null : new Date(start + stamp.seconds * 1000).toISOString().slice(0, 19) + stamp.offset
  })
  return { times, guessedOrder: guessIn(distinct, ranked) }
}

interface Fit {
  order: DateOrder
  impossible: number
  /** How far the chat jumps about in time, weighed by how unusual the order is. */
  travel: number
}

/** Best first: the order with the fewest impossible days, then the one in which the chat jumps about least. */
function rankOrders(days: Readings[], sample: Stamp | null | undefined): Fit[] {
  const fits = orders.map((order): Fit => {
    const starts = days.map((day) => day[order]).filter((start) => start !== null)
    const steps = starts.slice(1).map((start, index) => start - (starts[index] as number))
    const travel = steps.reduce((sum, step) => sum + (step < 0 ? -4 * step : step), 1)
    const weight = order === sample?.usualOrder ? 1 : order === 'mdy' && sample?.isDotted ? Infinity : 3
    return { order, impossible: days.length - starts.length, travel: travel * weight }
  })
  return fits.sort((a, b) => a.impossible - b.impossible || a.travel - b.travel)
}

function guessIn(days: Readings[], ranked: Fit[]): DayOrder | undefined {
  const [best, other] = ranked.filter(({ order }) => order !== 'ymd') as [Fit, Fit]
  const bothFit = best === ranked[0] && !other.impossible && other.travel < Infinity
  if (bothFit && days.some(({ dmy, mdy }) => dmy !== mdy)) return best.order === 'dmy' ? 'day-first' : 'month-first'
}

/** Settles a guess. Dates that left no doubt stay as they are. */
export function withDayOrder({ guessedOrder, ...chat }: Chat, order: DayOrder): Chat {
  if (!guessedOrder || guessedOrder === order) return chat
  const swapped = (at: string | null): string | null => at?.replace(/-(\d\d)-(0\d|1[0-2])T/, '-$2-$1T') ?? null
  return { ...chat, turns: chat.turns.map((turn) => ({ ...turn, at: swapped(turn.at) })) }
}

/** For a field that holds one whole date and time. */
export const writtenTime = (text: unknown): string | null =>
  typeof text === 'string' ? (stampTimes([readStamp(text)]).times[0] ?? null) : null

export function epochTime(milliseconds: number): string | null {
  const date = new Date(milliseconds)
  return milliseconds > 0 && date.getUTCFullYear() < 2200 ? date.toISOString().replace('.000', '') : null
}
