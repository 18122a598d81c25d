import { dayStart } from './calendars.js'
import { type DateOrder, readStamp, type Stamp } from './stamp.js'

const orders: DateOrder[] = ['dmy', 'mdy', 'ymd']
type Readings = Record<DateOrder, number | null>

/** Each stamp in ISO 8601, or null where it lacks a year. No export declares its date order, so all of them vote. */
export function stampTimes(stamps: (Stamp | null)[]): (string | null)[] {
  const known = new Map<string, Readings>()
  const days = stamps.map((stamp) => {
    if (stamp?.date.length !== 3) return null
    const key = stamp.date.join()
    const [a, b, c] = stamp.date as [number, number, number]
    if (!known.has(key)) known.set(key, { dmy: dayStart(c, b, a), mdy: dayStart(c, a, b), ymd: dayStart(a, b, c) })
    return known.get(key) as Readings
  })
  const ranked = rankOrders([...known.values()], stamps.find((stamp) => stamp)?.usualOrder ?? 'dmy')
  return stamps.map((stamp, index) => {
    const readings = days[index]
    if (!stamp || !readings) return null
    const start = readings[stamp.order ?? ranked.find((order) => readings[order] !== null) ?? 'dmy']
    return start === null ? null : new Date(start + stamp.seconds * 1000).toISOString().slice(0, 19) + stamp.offset
  })
}

/** Best first: the order with the fewest impossible days, then the one in which the chat jumps about least. */
function rankOrders(days: Readings[], usual: DateOrder): DateOrder[] {
  const scores = orders.map((order) => {
    const starts = days.map((day) => day[order]).filter((start) => start !== null)
    const steps = starts.slice(1).map((start, index) => start - (starts[index] as number))
    const travel = steps.reduce((sum, step) => sum + (step < 0 ? -4 * step : step), 1)
    return { order, impossible: days.length - starts.length, travel: travel * (order === usual ? 1 : 3) }
  })
  return scores.sort((a, b) => a.impossible - b.impossible || a.travel - b.travel).map(({ order }) => order)
}

/** For a field that holds one whole date and time. */
export const writtenTime = (text: unknown): string | null =>
  typeof text === 'string' ? (stampTimes([readStamp(text)])[0] ?? null) : null

export function epochTime(milliseconds: number): string | null {
  const date = new Date(milliseconds)
  return milliseconds > 0 && date.getUTCFullYear() < 2200 ? date.toISOString().replace('.000', '') : null
}
