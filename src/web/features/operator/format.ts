export const count = (value: number): string => value.toLocaleString('en-GB')

const money = (value: number, currency: string, maximumFractionDigits = 2): string =>
  value.toLocaleString('en-GB', { style: 'currency', currency, currencyDisplay: 'narrowSymbol', maximumFractionDigits })

export const pounds = (pence: number): string => money(pence / 100, 'GBP')
/** A quiet day can cost less than a cent. */
export const dollars = (value: number): string => money(value, 'USD', value < 0.1 ? 4 : 2)

export const shortDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' })
