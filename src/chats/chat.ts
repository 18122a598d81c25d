export type Side = 'me' | 'them'

export interface ChatTurn {
  author: string | null
  /** Null where the source does not say who is who. */
  from: Side | null
  text: string
  /** ISO 8601, with an offset only where the source gives one. */
  at: string | null
  /** Wingnote wrote it, so it is no sample of the user's voice. */
  suggested?: boolean
}

export type DayOrder = 'day-first' | 'month-first'

export interface Chat {
  title: string | null
  /** Oldest first. */
  turns: ChatTurn[]
  /** How its dates were read, where the other way would fit them too. */
  guessedOrder?: DayOrder
}
