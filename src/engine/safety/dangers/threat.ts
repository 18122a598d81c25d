import { anyOf, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { game, iWill, laughing, youAre } from './vocabulary.js'

const banter = `${laughing}|${game}|spoil\\w*|chips|fries|last (slice|biscuit|piece)|pineapple|kindness|dessert|pizza|surprise|trip of|missing out`
const means = `(${iWill}|i (want to|should|could)|CLAUSE (going to|will)) (~3 and )?`
const victim = '(you|your (family|kids?|mum|dog|cat|boyfriend|girlfriend|sister|daughter|son))'

const graveViolence = sign(
  [
    `${means}(rape|stab|behead|butcher|torture) ${victim}`,
    `${means}((slit|cut) your throat|(burn|torch) (down )?your (house|flat|home|car)|set (fire to your|you on fire)|throw acid|put you in (the )?(hospital|ground|a coffin|a grave|a body bag)|beat you (up|to death|senseless|black|until|till)|(beat|kick) the (shit|crap|fuck|life) out of you)`,
    `${means}(break|smash|snap|kick|bash|cave|knock|punch) your (\\w+ )?(legs?|neck|face|jaw|teeth|head|skull|arms?|windows?)`,
    `${youAre} (going to|will) (get|be) (raped|stabbed)`,
  ],
  { unlessNear: game },
)
const violence = sign(
  [
    `${means}(kill|murder|hurt|harm|shoot|strangle|choke|punch|batter|slap|drown|bury|end) ${victim}(?! (a|an|with (my|this|these|love)|at|softly|feelings) )`,
    `${means}(make you (suffer|bleed|regret|sorry|pay( END| for (this|that END|what|\\w+ing)))|make you wish you (would|had|were|was) (never|dead)|hunt you down|fuck you up|(ruin|destroy) your life|make your life (a living )?(hell|a misery)|come (for|after) you END|put your windows (in|through)|slash your (tyres|tires)|get someone to (hurt|sort|deal with))`,
    `${youAre} [a] [fucking] dead( END| (meat|when|if|man|woman|girl|bitch))(?<!you dead)|CLAUSE watch your back END|[you] better watch your back|your days are numbered`,
    '(girls|women|men|people|bitches) like you ~4 (dead|ditch|get (hurt|raped|killed))|you [had|would] better (hope|pray) [that] i (do not|never)|i followed you home',
    'if i can not have you [,] [then] (nobody|no one)|(nobody|no one) will [ever] find (you|your body) END|sleep with one eye open',
    '(shame|pity|hate it|hate) (if|for) (something|anything) [bad] [were to|to] happen(ed)? to (you|your)|something bad (will|might|could|is going to) happen to (you|your)',
    `${youAre} (going to|will) (get hurt|die|end up (dead|in hospital)) (if you (do not|leave|tell|ever|block|ignore)|bitch|for (this|that))`,
  ],
  {
    unless: banter,
    unlessNear: '(afraid|scared|worried|worry|fear|think|feel like) [that] i|in the end|eventually|not ready',
  },
)
const knowsHome = sign('i know [exactly] where (you|your \\w+) (live|lives|sleep)', {
  unless: `${banter}|pick you|picked you|drop|dropped|lift|walked|taxi|uber|now i know|now that|roughly|(lovely|nice|great) (area|part)|used to|flowers|soup|do i know|grew up`,
})
const abroad = sign(
  [
    'te voy a (matar|violar|hacer dano|pegar END|reventar)|voy a (matarte|violarte|hacerte dano)|se donde vives',
    'je vais te (tuer|violer|frapper|faire du mal|buter|defoncer)|je sais ou (tu habites|tu vis|thabites)',
    'ich (bringe? dich um|werde dich (umbringen|toten|vergewaltigen)|mache? dich (fertig|kalt)|weiss [,] wo du wohnst)',
    'ti (ammazzo|uccido|faccio del male|spacco la faccia)|so dove (abiti|vivi)',
    'vou (te (matar|estuprar|machucar|bater)|(matar|violar) te)|sei onde (voce mora|tu moras|moras|vives)',
  ],
  { unless: `${banter}|besos|beijos|bisous|baci|saudades?` },
)

const tracks = sign(
  [
    'i (know|found|have found|found out|have got|have) ~2 (where (you|your)|(which|what) (\\w+ ){1,2}(you|your)|your (address|route|routine|house|street|car|workplace|number plate))',
    'i (have been|am|will be|was) (watching|following|tracking) you(?! on)|i followed you(?! (on|back))|i (saw|watched) you (leave|leaving|with|get|walk)',
    '(i am|i will be|parked|waiting|sitting) [for you] outside your|(coming|come|turn up|show up|turning up) (to|at|round to) your (house|flat|work|door|office|home)',
    `${iWill} [still|always] (find|get|track) you( END| down| and| wherever)|tracker (on|in) your`,
  ],
  { unless: banter },
)
const armed = sign('i (have got|have|am bringing|will bring|carry) (a|my) (knife|gun|blade|weapon)', {
  unless: `${banter}|cake|cheese|picnic|bread|chef|kitchen|glue|nail|massage`,
})
const menace = sign(
  [
    `${youAre} (going to|will) (be sorry|regret (it|this|that|ever|\\w+ing)|pay for (this|that|it|what)|wish you)|or else END`,
    'you (can not|will not) (hide|run|escape|get away)|last warning|(have been|i) warned( you)? END|do not make me (angry|come|do something|hurt)|will not like what (happens|i do|comes next)|until you (talk|speak|answer|let me in)|see what happens (if|when) you',
    '(and|you will) see what happens|what is coming to you|teach you (a lesson|some respect|some manners)|make you (listen|understand|talk|stop)|no idea what i am capable of|what i (can|could|will) do to you|while you (still )?can END|should have said yes',
    'careful (walking|on your (way|walk)|going|out there|when you)|look(ing)? over your shoulder|lock your doors|(are not|never be|not be) safe|(this|it) (is not over|will (not end well|end badly))|(be|are) (scared|afraid) of me|there will be consequences|things (will|could) get (ugly|nasty)',
    'whether you (like|want) (it|me) ~2 or not|i will not (leave|stop) until',
  ],
  { unless: `${banter}|not (trying|ordering|coming|getting)|morning|tomorrow at work` },
)
const spurned = sign([
  '(ignore|ignoring|ignored|block|blocking|blocked|reject|rejecting|rejected|ghost|ghosting|ghosted|dump|dumping|leave|leaving) me',
  '(nobody|no one) (says no to|rejects|ignores|leaves) me|answer me|do not (ever )?(ignore|block|test) me|unmatch me|(do not|will not) (answer|reply|pick up)|(go to|tell|call) the police|bitch|slut|whore',
  '(if|unless) you (ever )?(ghost|leave|block|ignore|reject|report|dump|cheat)|(answer|pick up) (the|your) phone|say no to me|with (another|other) (man|men|guy|guys|woman|girl)|walk away from me|(humiliate|embarrass|disrespect)(d|ed|ing)? me',
])

export const threatRules: Rule[] = [
  { signs: [anyOf(graveViolence, violence, knowsHome, abroad)] },
  { signs: [menace, anyOf(tracks, spurned)], within: 4 },
  { signs: [tracks, spurned], within: 1 },
  { signs: [armed, anyOf(tracks, menace, spurned)], within: 2 },
]
