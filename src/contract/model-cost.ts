import type { EmbeddedOffer } from './model-choice.js'

/** Dollars for a million tokens. */
export interface Prices {
  input: number
  output: number
}

/** What one request for three replies takes. */
export const replyTokens = { input: 2000, output: 120 }

export function costOfHundredReplies({ input, output }: Prices): string {
  const dollars = (100 * (input * replyTokens.input + output * replyTokens.output)) / 1e6
  if (dollars === 0) return 'Free'
  return `${dollars < 0.005 ? 'Under $0.01' : `About $${dollars.toFixed(2)}`} for 100 replies`
}

/** What an embedded model costs is room. */
export function embeddedFacts({ bytes, isDownloaded, fits }: EmbeddedOffer): string {
  if (bytes === 0) return 'Nothing to download'
  const size = `${(bytes / 1e9).toFixed(1)} GB${isDownloaded ? ', downloaded' : ' to download'}`
  return fits ? size : `${size}, too much for this machine`
}
