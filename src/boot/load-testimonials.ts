import type { Testimonials } from '../contract/testimonials.js'

/** With no file there are none. */
export function loadTestimonials(_file: string | undefined): Testimonials {
  return { quotes: [], claims: [] }
}
