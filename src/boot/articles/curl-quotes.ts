const quoteOrMarkup = /<code.*?<\/code>|<[^>]*>|("|&quot;)|('|&#39;)/gs
const beforeOpening = /(^|[\s([]|<(p|li|h\d|td|th)\b[^>]*>|<\/span>)(<\w[^>]*>|"|&quot;)*$/

/** Turns typed quotation marks into a printer's, in plain text or between the tags of HTML. */
export function curlQuotes(text: string): string {
  return text.replace(quoteOrMarkup, (match, double, single, at) => {
    if (!double && !single) return match
    const opens = beforeOpening.test(text.slice(text.lastIndexOf('\n', at) + 1, at))
    return double ? (opens ? '“' : '”') : opens ? '‘' : '’'
  })
}
