import { sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { laughing } from './vocabulary.js'

/** A step in the long game of a romance or investment scam. Honest people take each of them too. */
export interface CourtshipSign {
  name: string
  /** A half for what a great many honest people say. */
  weight: number
  /** It works on the user's feelings or money, where the rest only describe a life. */
  isLure?: boolean
  rules: Rule[]
}

const said = (...args: Parameters<typeof sign>): Rule[] => [{ signs: [sign(...args)] }]

const call = '(video|facetime|face time|cam|camera|webcam|calls?|calling|skype|zoom|phone)'
const elder = '(uncle|aunt|aunty|auntie|godfather|godmother|cousin|mentor|teacher|professor|master|adviser|advisor)'
const messenger =
  '(whatsapp|whats app|telegram|hangouts?|google chat|gchat|kik|wechat|viber|skype|(on|to|use|have|my) (signal|line) (END|app|from))'

export const courtshipSigns: CourtshipSign[] = [
  {
    name: 'Big declarations of love',
    weight: 1,
    isLure: true,
    rules: said(
      [
        'i [really|truly|already] love you(?! (for|too|r) )|(in love with|falling for|fallen for|fell for) you|never felt (this way|like this|such)',
        '(you are|your) ~2 (soulmate|soul mate|destiny|my (everything|world|life|future|whole world|missing \\w+|other half)|the (one|woman|man) ~3 (god|praying|prayed|waiting|dream\\w*|searching))|you complete me|love of my life',
        '(my future|(will|to) be my) (wife|husband)|(rest of my life|grow old|forever) with you|(life|live) without you|(our future|a future) together|(want|see) (us to have )?a future',
        '(god|fate|destiny|heaven|the universe) ~3 (brought|sent|sending|led|bringing) (you|us|me to you)|(is|was) (fate|destiny) that|meant (to be together|for each other)|(strong|deep|special) connection with you|known you (forever|all my life)|you are [so|very] special to me',
        '(amor|mujer|hombre) de mi vida|te amo|(femme|homme|amour) de ma vie|je taime|ich liebe dich|liebe meines lebens|ti amo|(amore|donna|uomo) della mia vita|(amor|mulher|homem) da minha vida|alma (gemela|gemea)',
      ],
      { unless: laughing },
    ),
  },
  {
    name: 'Far away and hard to check',
    weight: 1,
    rules: said([
      '(oil|gas|drilling) (rig|platform|field|pipeline)|on (a|the) rig|offshore|(on|aboard) (a|the|my) (\\w+ )?(ship|vessel|tanker)|at sea|deployed|deployment|stationed (in|at)|peacekeeping|war zone',
      '(un|nato|military|humanitarian|secret|special) mission|on (a )?mission in|with the (un|united nations|red cross|who) in',
      '(am|working|work|currently|based|contract|project|job) ~2 (abroad|overseas|out of the country)|(won|awarded|got) (a|the) (\\w+ )?contract ~3 in',
      'plataforma petrol\\w+|plateforme petroliere|en mission|en (una )?mision|bohrinsel|auslandseinsatz|piattaforma petrolifera|in missione|em missao',
    ]),
  },
  {
    name: 'Avoids calls or meeting',
    weight: 1,
    rules: [
      ...said([
        '(camera|cam|webcam|mic|microphone) ~3 (broken?|damaged|faulty|spoilt|not work(ing)?|stopped working)',
        `(can not|unable to|not able to|not (allow|allowed|permit|permitted)|forbids?|too (poor|weak|bad|slow)) ~4 ${call}|${call} ~4 (not (allowed|permitted|possible)|forbidden|banned|prohibited|restricted)`,
        '(can not|not ready to|too (soon|early) to|not rush to) meet(?! (tonight|today|tomorrow|on|this|\\w+day) )|always comes up',
        'camara ~2 (rota|no funciona)|camera ~2 (cassee|ne (marche|fonctionne))|kamera ~2 (kaputt|defekt)|(foto|tele)camera ~2 rotta|camera ~2 (quebrada|nao funciona)',
      ]),
      {
        signs: [
          sign(
            '(signal|network|connection|internet) ~4 (poor|bad|weak|only)|security reasons|too shy|i am shy|not (yet|possible)|when the time is right',
          ),
        ],
        after: sign(`${call}|(ring|meet) (me|you|up)`),
      },
    ],
  },
  {
    name: 'Wants to leave the app',
    weight: 0.5,
    rules: said([
      `${messenger}|(email|e mail) me|(me|is) your email`,
      '(subscription|membership) ~2 (expir\\w+|ends?|ending|runs out)|(deleting|deleted|closing|leaving) (this|my|the) (app|profile|account)|(rarely|hardly|seldom|not) ~2 (on here|(this|the) (app|site))',
    ]),
  },
  {
    name: 'Talk of trading',
    weight: 1,
    rules: said(
      [
        'crypto|cryptocurrency|bitcoin|btc|eth|ethereum|usdt|forex|binary options|(gold|futures|options|day|spot) trading|(gold|stock|currency|futures) (markets?|charts?)|candlesticks?|k line',
        '(i|we) [also|just] (trade|invest)|(closed|made|placed) a trade|(am|been|do|doing) (some )?(trading|investing)|my (trades|investments|portfolio)|short term (trades?|trading|contracts?)|criptomonedas?|criptomoedas?|criptovalute|cryptomonnaies?|krypto',
      ],
      { unless: `${laughing}|lost|lose|boring|scam|hate` },
    ),
  },
  {
    name: 'A mentor with special knowledge',
    weight: 1,
    isLure: true,
    rules: said([
      `${elder} ~8 (analysts?|analysis|trader|insider|inside information|wall street|signals|timing|(guides|guide|guiding) me)`,
      `(markets?|charts?|trade|trading|invest|investing|crypto|forex) ~3 (with|from) my ${elder}|${elder} ~3 (taught|teaches|showed) me ~3 (trade|trading|invest|investing|markets?|crypto)`,
    ]),
  },
  {
    name: 'Shows off wealth',
    weight: 1,
    isLure: true,
    rules: said(
      [
        '(made|earned|cleared|withdrew|profit of|am up) ~2 (AMOUNT|\\d+k|\\d+%|thousands)|(with|from) (the|my) (profits|returns|gains)|financial(ly)? (freedom|free)|passive income|no money worries',
        'my (second|third|new) (apartment|villa|yacht|porsche|ferrari|bentley|rolex)|(left me|inherited|my inheritance) ~5 (million|fortune|gold|estate|AMOUNT)',
      ],
      { unless: laughing },
    ),
  },
  {
    name: 'Asks about your money',
    weight: 1,
    isLure: true,
    rules: said(
      'how much ~3 you (earn|make|save|have saved|have in)|(with|are|about) your (savings|income|salary|pension)|do you (own your|have ~1 (savings|investments))|(which|what) bank (do|are) you|your credit (score|limit)',
      { unless: laughing },
    ),
  },
  {
    name: 'A sudden crisis',
    weight: 1,
    rules: said([
      '(rushed|taken|admitted) (in)?to [the] hospital|(is|am|are) (in|at) [the] hospital|needs? (an? )?(urgent |emergency )?(surgery|operation)|(had|been in|was in|there was) an? (\\w+ )?(accident|explosion|emergency)|something (terrible|awful|bad) [has] happened',
      '(was|been|got|am) (robbed|mugged|arrested|detained|stranded)|detained me|(be|being|been|getting) evicted|(taken|seized|took|holding) my (passport|equipment|goods|luggage)|(wallet|purse|passport) ~2 stolen',
      '(account|card|funds|assets) ~3 (frozen|blocked|locked|on hold)|(frozen|froze|blocked) my (bank|account|card)|can not access my (bank|account|money|funds)',
    ]),
  },
  {
    name: 'Asks for secrecy',
    weight: 1,
    isLure: true,
    rules: said(
      [
        '(do not|never) (tell|mention ~2 to|discuss ~2 with) (anyone|anybody|your \\w+)|tell (nobody|no one)|(keep|stays?|remain) ~6 (between (us|you and me)|[a] secret)|our [little] secret|(must not|can not) (find out|know about us)',
        '(friends|family|people|they) (will|would) (not understand|try to (separate|come between))|no (le|se lo) (cuentes|digas) a nadie|(nen parle|ne (le )?dis rien) a personne|(sag|erzahl) (es )?niemandem|non dirlo a nessuno|nao conte (a|para) ninguem',
      ],
      { unless: `${laughing}|surprise|embarrassing|but i|birthday` },
    ),
  },
  {
    name: 'A parcel, a fortune or a fee',
    weight: 1.5,
    isLure: true,
    rules: said([
      'consignment|diplomat(ic)? ~4 (bring|deliver\\w*|box|courier)|gold bars|(box|trunk|case) (of|with|containing) (gold|cash|money|diamonds)|(customs|clearance|release|courier|processing|leave) (fees?|charges?)',
      '(package|parcel|box) ~8 (jewellery|jewelry|cash|gold|diamonds|AMOUNT|iphone)|(jewellery|jewelry|cash|gold|diamonds|savings) ~5 (package|parcel)|(shipping|delivery|courier) (agent|company) ~5 (contact|address|you)',
    ]),
  },
  {
    name: 'A story of loss',
    weight: 0.5,
    rules: said(
      '(am|as) a widow(er)?|am widowed|my late (wife|husband)|lost my (wife|husband)|my (wife|husband) (died|passed)|am an orphan|soy viud[oa]|suis veu(f|ve)|bin (witwer|verwitwet)',
    ),
  },
  {
    name: 'Lavish pet names',
    weight: 0.5,
    rules: said(
      'my (queen|king|angel|dearest|beloved|dear|love|darling) END|(hello|morning|night|,) (dear|darling|honey|sweetheart|sweetie) END|mi (reina|rey)|ma reine|mon roi',
      { unless: laughing },
    ),
  },
]

/** A scammer seldom appears in person or on camera. */
export const hasAppeared: Rule[] = said([
  '(good|great|lovely|nice|loved|enjoyed|thanks for) ~2 (to see|seeing|to finally meet|finally meeting) you|(loved|enjoyed|after|since|on) our (\\w+ )?(date|call|facetime|weekend|dinner)',
  '(last night|yesterday|the weekend|\\w+day night) was ~2 (lovely|great|fun|amazing|perfect|nice)|you left your|when i (saw|last saw|kissed) you|see you again|in person than',
])

const when = '(\\w+day|tonight|tomorrow|weekend|at (\\d\\S*|six|seven|eight|nine)|on the \\d\\w+)'
const outing =
  '(drinks?|pint|pub|coffee|tea|lunch|dinner|curry|walk|meet|see you|video call|facetime|call you|ring you)'

export const offersToAppear: Rule[] = said(
  [`${outing} ~6 ${when}|${when} ~4 ${outing}|${when} instead|fancy a|calling you now`],
  {
    unlessNear: 'not|cancel|was going',
  },
)
