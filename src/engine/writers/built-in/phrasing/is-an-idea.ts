import { anyOf, plain, wordsOf } from '../../../text/words.js'

const them = '(him|her|them)'
const wishing = "((i )?(just )?(want|need|would like|'d like) to|wanna|how (do|can|should) i|help me|please|can you) "
const aboutThem = new RegExp(
  `(^|[,.;] |and |but )(${wishing})?(tell|ask|let|make|get|thank|invite|remind|turn|wish|give|call|convince|persuade|tease|guilt( trip)?|pressure|insult|compliment) ${them}\\b`,
)
const anOrder = new RegExp(
  `^(${wishing})?${anyOf('say|ask|suggest|mention|explain|apologi[sz]e|decline|accept|agree|confirm|propose|offer|reply|write|pretend|lie|make up|end (it|things)|check (if|that|whether)|find out|see if|something (about|like|that)').source}(?! (me|us|away|when|no more)\\b)`,
  'u',
)

/** Whether the text tells us what to write ("ask him if he's free"), where a draft speaks to the match. */
export function isAnIdea(text: string): boolean {
  const words = plain(text)
    .replace(/^\p{L}+ly /u, '')
    .trim()
  if (/^(tell|ask) (him|her|them)\b/.test(words)) return true
  const addressesThem = wordsOf(words).some((word) => /^(you|u|your|ur)('\w+)?$/.test(word))
  return !addressesThem && (anOrder.test(words) || aboutThem.test(words))
}
