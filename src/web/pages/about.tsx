export { default } from './not-yet.js'
