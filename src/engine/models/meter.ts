export interface Tokens {
  input: number
  output: number
}

/** Replaces a call's estimate with what it really took. Never fails. */
export type Settle = (tokens: Tokens) => Promise<void>

/** Books a call's estimate before it is made, so that one never heard of again still counts. Rejects to forbid it. */
export type Meter = (estimate: Tokens) => Promise<Settle>

export const unmetered: Meter = async () => async () => {}
