/** Makes one message of several lines. */
export const joinLines = (lines: (string | undefined)[]): string =>
  lines
    .filter(Boolean)
    .reduce<string>((before, line) => `${before}${/(^|[.!?])$/.test(before) ? '' : '.'} ${line}`.trim(), '')
