/** Stripe gives a related object whole or as its id alone. */
export const idOf = (related: string | { id: string }): string => (typeof related === 'string' ? related : related.id)

export const fromSeconds = (seconds: number): Date => new Date(seconds * 1000)
export const optionalTime = (seconds: number | null | undefined): Date | null => (seconds ? fromSeconds(seconds) : null)
