export const withPlainBreaks = (text: string): string => text.replace(/\r\n|[\r\u2028\u2029]/g, '\n')

/** Some editors and mail programs put a blank line after every line. Those are not the writers' own. */
export function linesOf(text: string): string[] {
  const lines = withPlainBreaks(text)
    .split('\n')
    .map((line) => line.trimEnd())
  const isDoubleSpaced = lines.every((line, index) => !line || !lines[index + 1])
  return isDoubleSpaced ? lines.filter((line, index) => line || !lines[index - 1]) : lines
}
