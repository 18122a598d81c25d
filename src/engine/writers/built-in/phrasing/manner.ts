import type { ToneId } from '../../../../contract/tones.js'
import { anyOf, plain } from '../../../text/words.js'

/** How a note wants its message to sound. */
export interface Manner {
  tone?: ToneId
  length?: 'short' | 'long'
}

/** For each manner, the words that ask for it, and those that ask for it after "not" or "less". */
const manners: [Manner, wanted: string, unwanted: string][] = [
  [{ length: 'short' }, 'short(er|en)?|brief(ly|er)?|concise|snapp(y|ier)|to the point', 'long|wordy|waffl\\w+|essay'],
  [{ length: 'long' }, 'longer|detail(ed)?', 'short|abrupt'],
  [{ tone: 'witty' }, 'funn(y|ier)|witt(y|ier)|joke[sy]?|humou?r|clever(er)?|sarcastic|sarky', 'boring|dull|bland'],
  [{ tone: 'playful' }, 'playful(ly)?|cheek(y|ier|ily)|silly|teasing(ly)?|banter|sassy|fun', 'dry'],
  [{ tone: 'flirty' }, 'flirt(y|ier|atious)?', ''],
  [{ tone: 'romantic' }, 'romantic', ''],
  [
    { tone: 'relaxed' },
    'relaxed|chill(ed)?|cool(er)?|breezy|low.?key|calm(ly|er)?|subtle|nonchalant',
    'desperate|keen|eager|needy|cling(y|ing)|intense|push(y)?|heavy|full.on|much|strong|forward|try.?hard|big deal|over ?do|grovel\\w*|gush\\w*|annoyed|angry|bitter|defensive|dramatic|anxious|excited|bothered',
  ],
  [{ tone: 'casual' }, 'casual(ly)?|light(ly|er|.?hearted)?|informal|simple', 'formal|stiff|serious|deep'],
  [
    { tone: 'friendly' },
    'friendl(y|ier)|warm(ly|er)?|nice(ly|r)?|kind(ly|er)?|polite(ly)?|gentl(e|y|er)|soft(ly|er)?|sweet(ly|er)?|cute|keen(er)?|enthusiastic|excited',
    'rude|harsh|mean|cold|blunt|flirty|nasty|a (dick|jerk)',
  ],
  [
    { tone: 'sincere' },
    'sincere(ly)?|genuine|honest|serious|heartfelt|natural|normal|formal',
    'jok(es?|ey|ing)|chees[ey]|cringe?y?|creepy|weird|awkward|soppy|corny|sleazy|robotic',
  ],
  [{ tone: 'supportive' }, 'supportive|sympathetic|caring|encouraging|reassuring', ''],
  [{ tone: 'confident' }, 'confident(ly)?|bold(er)?|smooth', 'shy|nervous|apologetic'],
  [{ tone: 'assertive' }, 'firm(ly|er)?|direct|blunt(ly|er)?|assertive|clear(ly|er)?', 'wishy.washy'],
  [{ tone: 'mysterious' }, 'mysterious|vague', ''],
  [{ tone: 'charming' }, 'charming', ''],
  [{ tone: 'curious' }, 'curious', ''],
]

const degree = '((a|an|bit|little|lot|much|way|more|very|really|super|slightly|too|so|all|as|like|of|just|still) ){0,4}'
const sounding =
  '(be|being|sound|sounding|seem|seeming|look|looking|act|get|come (across|off|on)|coming (across|on)|(make|making|keep|keeping|play|say|put|do) (it|this|things|(it|me) (sound|seem|look)))'
const wanting = `(${sounding}|something|in an?|add|with)`
const avoiding = `((don'?t|do not|not|never|without)( want to| wanna)? ${sounding}|less|nothing|not too|without|no need to( be)?)`
const afterwards = '( (about it|with it|way|tone|please|pls|though|tho|one|sounding|it)){0,3}'

/** "Not keen" and "sounds fun" are things to say, so these words are about manner only after "be" or "sound". */
const alsoSaid =
  /^((something|nothing) (casual|serious|fun|simple|long)|not (\w+ )?(keen|excited|bothered|annoyed|angry|much|long|serious)|(so |very |really |still ){0,3}(keen|excited|cool|nice|sweet|cute|fun|kind|smooth|curious|serious|clear|normal|bold))$/

const whole = (source: string): string => `^(?:${source})${afterwards}$`
const remarks = manners.map(([manner, wanted, unwanted]) => ({
  manner,
  asksFor: new RegExp(whole(`(${wanting} )?${degree}(${wanted})`)),
  asksAgainst: unwanted ? new RegExp(whole(`(${avoiding}|not|no|don'?t) ${degree}(${unwanted})`)) : undefined,
}))
const anyOtherRemark = new RegExp(
  whole(
    `(don'?t (sound|seem|come (across|off))|without (sounding|seeming|being)) ${degree}\\p{L}+( \\p{L}+)?|(sound|make it sound) ${degree}\\p{L}+`,
  ),
  'u',
)

/** The manner that the words ask for, if that is all that they do. */
export function mannerOf(words: string): Manner | undefined {
  const remark = plain(words)
    .trim()
    .replace(/^((but|and|just|please|pls|maybe|try to|try and|can you|could you) )+/, '')
  if (alsoSaid.test(remark)) return undefined
  const known = remarks.find(({ asksFor, asksAgainst }) => asksFor.test(remark) || asksAgainst?.test(remark))
  return known?.manner ?? (anyOtherRemark.test(remark) ? {} : undefined)
}

/** Where a remark on manner may begin in the middle of a clause. */
export const startOfARemark = new RegExp(
  anyOf(
    "((but|and) )?(in an?|without|nothing|not too|less|(keep|make|play) it|be|sound|don'?t (be|sound|seem|come|make))",
    '(?<=^(say )?(yes|no) )but',
  ),
  'giu',
)

export const mannerAdverb =
  /\b(politely|nicely|gently|kindly|casually|firmly|bluntly|briefly|playfully|cheekily|warmly)\b ?/gi
