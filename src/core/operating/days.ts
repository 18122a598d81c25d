import { after, day } from '../durations.js'

/** 2027-01-31. The operator's figures go by the UTC day, as providers' bills do. */
export const utcDay = (time: Date): string => time.toISOString().slice(0, 10)

export const msLeftInDay = (now: Date): number => day - (now.getTime() % day)

/** The last `count` days, ending with today. */
export const lastDays = (now: Date, count: number): string[] =>
  Array.from({ length: count }, (_, index) => utcDay(after(now, (index + 1 - count) * day)))
