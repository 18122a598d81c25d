/** All that the server hands to a page's loader. A user's data never travels this way. */
export interface PageContext {
  /** Marks the page's own scripts for the content security policy. */
  nonce: string
  /** Requests a day that a visitor gets without an account; 0 when the trial is off. */
  anonymousDaily: number
  /** The hosted provider that reads users' text, or null when it stays on this server. */
  modelProvider: string | null
}
