import { utc } from '@date-fns/utc'
import { addMonths } from 'date-fns/addMonths'
import { differenceInCalendarMonths } from 'date-fns/differenceInCalendarMonths'

export interface Period {
  start: Date
  end: Date
}

/** The month that holds `time`, counted from `anchor`. An anchor on the 31st falls on a shorter month's last day. */
export function monthAround(time: Date, anchor: Date): Period {
  const boundary = (months: number): Date => new Date(addMonths(anchor, months, { in: utc }))
  const calendarMonths = differenceInCalendarMonths(time, anchor, { in: utc })
  const months = Math.max(0, boundary(calendarMonths) > time ? calendarMonths - 1 : calendarMonths)
  return { start: boundary(months), end: boundary(months + 1) }
}
