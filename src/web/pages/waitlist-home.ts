// What / imports lazily. /waitlist imports the landing directly, and the bundler warns of a file that is both.
export { WaitlistLanding as default } from './waitlist-landing.js'
