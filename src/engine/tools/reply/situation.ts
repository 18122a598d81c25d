import { anyOf, plain, sentencesOf, wordsOf } from '../../text/words.js'
import type { Material } from '../../writing/material.js'

export type Situation =
  | 'danger'
  | 'ended'
  | 'limit'
  | 'invitation'
  | 'homeInvitation'
  | 'answerable'
  | 'unanswerable'
  | 'badNews'
  | 'dry'
  | 'chat'

const not = "(don'?t|do not|didn'?t|did not|not|can'?t|no)"
const ending = anyOf(
  "(stop|don'?t|do not) (messag|text|contact|call|writ)\\p{L}* (to )?me|leave me alone|lose my number",
  `(i'?m|i am) (just |really )?(not|no longer) (really )?interested(?! in (?!you|dating|meeting|seeing|taking|anything|going))`,
  `${not} (really |quite )?(feel|feeling|get|think there (was|is)) (it(?=[.,!]|$)|(\\p{L}+ ){0,3}(spark|connection|chemistry|same way|romantic))`,
  'no (real |romantic )?(spark|chemistry|connection)(?= (for me|there|between)|[.,!]|$)',
  `${not} (think|see) (we'?re|we are|we'?d be|us|this( is)?|it'?s) (\\p{L}+ ){0,2}(match|fit|compatible|right for|going anywhere|going to work|working|suited)`,
  "we'?re not (really )?(a |the )?(good |right )?(match|fit|compatible)",
  "(i'?m|i am|i'?ve( been)?|i have|started) (\\p{L}+ )?(seeing|met|dating) some(one|body)",
  'back (together )?with my ex|(just|better as|rather be|only as) (a )?friends?|(as|of) a friend(?! of)',
  '(going to|gonna|rather|best to|should) (leave it (t?here|at that)|end (it|things)|call it a day)',
  'not (ready|in the right \\p{L}+) (for a relationship|to date|to be dating|for dating)',
  `${not} want (to see you|to meet (you )?again|a second date|another date|to (take this|go any) further)`,
  '(luck (with|in) (everything|your search|the search)|luck out there|hope you find (someone|what|the))',
  'no me (interesa|escribas)|déjame en paz|pas intéressée?|laisse.moi tranquille|kein interesse|lass mich in ruhe',
  'non (mi interessa|scrivermi)|lasciami in pace|não (estou interessad[oa]|tenho interesse)',
)
const limit = anyOf(
  "(i'?d|i would) (rather|prefer) not|prefer to (keep|stay|wait)|not (comfortable|ready)",
  '(take|taking) (it|things) slow(ly|er)?|slow (it |things )?down|too (soon|fast|early) for me',
  'no,? thanks?( you)?|need (some |a bit of )?space',
)
const invitation = anyOf(
  '(fancy|want to|wanna|would you like|might like|shall we|should we|do you want|up for|how about|like to) (\\p{L}+ ){0,3}(meet|drinks?|coffee|dinner|lunch|walk|go|come|see|grab|get|join|pint|date)',
  '(are|r) (you|u) (free|around|about)|when (are you free|can i see you)',
  '(drinks?|coffee|dinner|lunch|meet( up)?) (on |this |next |at )?(\\p{L}+day|week(end)?|tonight|tomorrow|sometime)',
  '(can|could|shall) we (do|make it|say|move|meet)|where are we going',
)
const homeInvitation = anyOf(
  'come (back |over |round )?to (mine|my (place|flat|house))|come (over|round)|at (mine|my place)',
)
const prefersPublic = anyOf("public|(haven'?t|not|never) (yet )?met|first date")
const questionAboutMe = anyOf(
  "(?<=^|, |(so|and|but|ask|ok) )(what|where|whereabouts|which|who|how (old|tall|long|many))('?s)? (\\p{L}+ ){0,4}(you|u|your|ur|yours)",
  '(do|have|did) (you|u) (have|got|ever|like|live|work|play|want)|(what|how) about (you|u|yourself)|[wh]bu|and you',
  'tell me about (you|your\\p{L}*)|(your|ur) fav\\p{L}*|yours',
)
const badNews = anyOf(
  'passed away|funeral|(mum|mom|dad|nan|gran\\p{L}*|dog|cat|friend) (just )?died|put (to sleep|down)|in hospital|diagnosed',
  "(got|been|made) (fired|sacked|redundant|laid off|rejected)|lost my job|failed my|didn'?t get the",
  '(awful|terrible|horrible|rough|worst|bad|rubbish) (day|week|news)|feeling (\\p{L}+ )?(down|low|ill|awful|rough)',
)

/** Decides which moves fit. A no outranks every tone. */
export function readSituation({ subject, history, aboutMe }: Material): Situation {
  const message = plain(subject.text)
  const earlier = history.findLast((turn) => turn.from === 'them')?.text ?? ''
  const isDry = wordsOf(message).length <= 2
  if (ending.test(message) || (isDry && ending.test(plain(earlier)))) return 'ended'
  if (limit.test(message)) return 'limit'
  if (badNews.test(message)) return 'badNews'
  if (homeInvitation.test(message)) return prefersPublic.test(plain(aboutMe)) ? 'homeInvitation' : 'invitation'
  if (invitation.test(message)) return 'invitation'
  if (sentencesOf(message).some((sentence) => questionAboutMe.test(sentence))) {
    return aboutMe || history.some((turn) => turn.from === 'me') ? 'answerable' : 'unanswerable'
  }
  return isDry ? 'dry' : 'chat'
}
