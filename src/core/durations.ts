export const second = 1000
export const minute = 60 * second
export const hour = 60 * minute
export const day = 24 * hour

export function after(start: Date, ms: number): Date {
  return new Date(start.getTime() + ms)
}

/** A length of time as a message gives it, rounded up: "40 seconds", "3 minutes". */
export function inWords(ms: number): string {
  const [unit, size] = ms > 2 * minute ? ['minute', minute] : ['second', second]
  return new Intl.NumberFormat('en-GB', { style: 'unit', unit, unitDisplay: 'long' }).format(Math.ceil(ms / size))
}
