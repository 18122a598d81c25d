export const limits = {
  fieldCharacters: 4000,
  historyTurns: 200,
  requestBytes: 256 * 1024,
  passwordMin: 6,
  passwordMax: 256,
} as const

export const optionsPerAnswer = 3
