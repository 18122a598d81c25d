// What a screening thread runs.
export { screenConversation as default } from './screen.js'
