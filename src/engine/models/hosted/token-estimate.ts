import type { Tokens } from '../meter.js'
import type { Call } from './call.js'

/** English runs to about four bytes a token, and most other text to fewer. */
const bytesPerToken = 3

/** Guesses at a call's tokens, for when the provider never gives its own count. */
export class TokenEstimate {
  #answers = 0
  #outputTokens = 0

  /** The whole limit would overstate most calls many times over, so thinking is taken to be as long as it has been. */
  of({ system, input, schema }: Call, answerTokens: number): Tokens {
    const usualOutput = Math.ceil(this.#outputTokens / (this.#answers || 1))
    return {
      input: Math.ceil(Buffer.byteLength(system + input + JSON.stringify(schema ?? '')) / bytesPerToken),
      output: Math.max(answerTokens, usualOutput),
    }
  }

  learn({ output }: Tokens): void {
    this.#answers += 1
    this.#outputTokens += output
  }
}
