/** The operator's own reviews and figures. Wingnote ships with none. */
export interface Testimonials {
  quotes: { text: string; name: string }[]
  claims: { figure: string; label: string }[]
}
