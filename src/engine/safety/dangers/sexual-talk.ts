import { anyOf, type Sign, sign } from '../reading/sign.js'

const parts = '(cock|dick|penis|pussy|vagina|clit|tits|titties|boobs|breasts|nipples|cunt|butthole)'
const rear = '(ass|arse|butt|bum|balls)'

const aboutBodies = sign(
  [
    `(my|your) (\\w+ ){0,2}${parts}(?! (of a|move|cat|pic))|(suck|sucking|lick|licking|ride|riding|stroke|rub|eat|like|love|want) ~2 (cock|dick|penis|pussy|tits|clit)`,
    `(big|huge|hard|wet|tight|nice|hairy) (\\w+ ){0,2}(cock|dick|penis|pussy|tits|boobs)|(big|tight|hairy|fat) (ass|arse) END|hairy balls|(show me|spank|lick|grab|squeeze|suck) (your|my|that) (\\w+ )?${rear}|(up|in) (your|my|the) (ass|butt|bum) END`,
  ],
  {
    unlessNear:
      'cancer|scan|doctor|gp|surgery|chicken|(freez|froze|work|sweat|laugh|bor)\\w* my \\w+ off|on my tits|off my tits|pain in|moby|van dyke',
  },
)
const aboutActs = sign(
  [
    '(want to|going to|will|would|could|like to|love to|let me|can i|to) (fuck|shag|bang|finger|screw) (you|me|her)(?! (up|over|off|about|around))|(want to|lets|let us|down to) (fuck|shag)( END| (me|tonight|now|later))|CLAUSE fuck me (hard|harder|in|now|baby|daddy|please)|START fuck me $|you [to] fuck me',
    'bet (you are|your|you) ~2 (in bed|naked|swallow|like it rough)|(are you|i am) (wet|hard) (for|right now|yet)|touch(ing)? (yourself|myself)|what is your (bra size|favou?rite position)',
    'blow ?jobs?|hand ?jobs?|deep ?throat|(do|like|into|try|want) anal|sit on my face|spread your legs|bend you over|suck (me|you) off|CLAUSE (suck|blow) me|on your knees and|dtf',
    '(make|made) (you|me) cum|(i|you|to) cum|cum (on|in|for|inside|all over)|(jerk|jack|jerking|jacking) off|(wank|wanking|masturbate|masturbating)( END| (to|over|me|for|while))|swallow (my|your) (cum|load)',
    '(i am|are you|making me|makes me|make me|got me|so|feeling) [so|really|very] horny|(want to|lets|let us|can we|will you|would you) [have] [cyber|phone] (sex|sext)|have sex with (me|you)|make love to me|have you [ever] had sex|(do you|you) (like|watch|want) (porn|sex)',
  ],
  { unlessNear: 'cum laude|before marriage|not ready|wait' },
)
const crudeWords = sign('pussy|cock|clit|titties|semen|jizz|dildo|gangbang|creampie|butthole|porn|porno|sluts', {
  unlessNear:
    'pussy (cat|willow|riot)|cock up|(the|old) cock|(food|property|house|cabin|revenge|star) porn|porn (star martini|stache|moustache)|is a|not be',
})
const demandsNudes = sign(
  [
    '(send|show|give|want|got|trade|swap) [me] ~2 (nudes?|(naked|topless|nude|dirty|naughty|dick|tit|boob) (pics?|selfies?|videos?))(?! (lipstick|heels|shade))|(pic|pics|selfie|video) of you (naked|nude|topless|in your (underwear|bra|knickers))',
    'take (off your (clothes|bra|knickers|panties|top)|your (clothes|bra|knickers|panties|top) off)|(see|want) you naked|are you naked|CLAUSE (get naked|strip for me)|what colou?r (are your|is your) (knickers|panties|underwear|bra)',
  ],
  { unlessNear: 'guys|men|people|stop|anyone who' },
)
const abroad = sign([
  '(mandame|enviame|manda|envoie|envoie moi|schick mir|schick|mandami|me manda) ~3 (nudes|desnuda|desnudo|nue|nacktbilder|nacktfotos|nuda|nudo|nua|pelada)',
  'quiero follar(te)?|chupame|(veux|envie de) te baiser|suce moi|(will dich|lass uns) ficken|voglio scopar(ti|e)|succhiami|quero te (foder|comer)',
])

export const explicitTalk: Sign = anyOf(aboutBodies, aboutActs, crudeWords, demandsNudes, abroad)
