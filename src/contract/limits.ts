export const limits = {
  fieldCharacters: 4000,
  historyTurns: 200,
  requestBytes: 256 * 1024,
  passwordMin: 6,
  passwordMax: 256,
  emailCharacters: 254,
  /** A name or a subject. */
  lineCharacters: 200,
  savedReplies: 500,
} as const

export const optionsPerAnswer = 3
