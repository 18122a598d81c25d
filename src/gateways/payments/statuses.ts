/** Stripe's words for the state of a subscription. It may add others. */
export const statuses = {
  good: ['active', 'trialing'],
  owing: ['past_due', 'unpaid'],
  stalled: ['incomplete', 'paused'],
  final: ['canceled', 'incomplete_expired'],
}

export const statusIs = (status: string | null, ...kinds: (keyof typeof statuses)[]): boolean =>
  kinds.some((kind) => statuses[kind].includes(status ?? ''))
