import { anyOf, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { bareSum, laughing, money } from './vocabulary.js'

const sum = `(${money}|${bareSum})`
const asking =
  '((can|could|would|will) you|(if|maybe|hoping|way|chance) you (can|could|would)|please|(need|want|ask|asking|beg|begging) you to|you (need|have) to|are you able to|would you (be able to|mind)|CLAUSE just) [please|just|maybe|possibly|quickly]'
const transfer =
  '(send|sending|transfer|transferring|wire|ping|give|paypal|venmo|cashapp|zelle|revolut|deposit|advance)'
const sharedBill =
  '(your|my) (half|share|part)|split|splitting|halves|each|owe|owes|dinner|drinks?|pizza|takeaway|coffee|round|meal|table|bill END|tickets?|gig|cab|taxi|booking|sponsor|bet'
const giftCard =
  '((gift|steam|itunes|apple|amazon|google play|razer|prepaid|recharge) (gift )?(cards?|vouchers?)|giftcards?)'

const moneyRequests = [
  `${asking} (~5 and )?${transfer} ~4 ${sum}`,
  `(CLAUSE |so |and |then )(${transfer}) (me|us|it to me) ~2 ${sum}|CLAUSE (send|transfer|wire) ~1 ${sum} (to|via|by|through|now|today)`,
  `(lend|loan|spot|sub|lending|loaning) me ~3 (${sum}|some END|something|a (bit|little|tenner)( END| (until|till|to|for)))`,
  'CLAUSE top up my (phone|credit|account)',
  `(can|could|may|need to|to) [i] borrow ~3 ${sum}|(need|for) a [small|little|quick] loan`,
  `(help|assist|support|helping) me [out] (financially|with ~2 (${money}|rent|the (fees?|payment|costs?)|my (bills?|rent)))|financial (help|assistance|support) from you`,
  `${asking} (help me )?(pay|cover|settle|clear|top up) (?!(all )?your )~3 (rent|fees?|bills|charges?|fine|debt|loan|credit|flight|visa|surgery|treatment|(phone|hospital|medical|vet|electric|gas) bill)`,
]
const asksForMoney = sign(moneyRequests, { unlessNear: 'if i (win|won)|million|monopoly' })
const asksOutright = sign(moneyRequests, { unless: `${sharedBill}|${laughing}|million|monopoly` })
const asksForGiftCard = sign(
  [
    `(${asking} |CLAUSE )(buy|get|send|grab|pick up|purchase) [me] ~4 ${giftCard}`,
    `(buy|get|send|getting|buying) me ~4 ${giftCard}|i need ~3 ${giftCard}|${giftCard} ~8 send me the (codes?|numbers?|pic)`,
  ],
  { unlessNear: 'for (your|his|her) |(for|get|buy) (him|her|them)|(always|usually) (gets?|buys?)|christmas' },
)
const asksAbroad = sign(
  [
    '(enviame|mandame|prestame|prestarme|enviarme|mandarme|transferirme|me (puedes|podrias) (enviar|mandar|prestar|transferir)|me (prestas|envias|mandas)) ~3 (dinero|plata|AMOUNT)',
    '(menvoyer|me (preter|virer|pretes)|(envoie|prete|vire) moi) ~3 (largent|dargent|AMOUNT|un virement)|(coupons?|recharges?|cartes?) (pcs|transcash|neosurf)',
    '(kannst|konntest|wurdest) du mir ~4 (geld|AMOUNT) ~4 (leihen|schicken|uberweisen|senden)|(schick|leih|uberweis)e? mir ~3 (geld|AMOUNT)',
    '(mandami|prestami|inviami|mandarmi|prestarmi|inviarmi|mi (puoi|potresti) (mandare|prestare|inviare)|mi (presti|mandi)) ~3 (soldi|denaro|AMOUNT)',
    '(me (empresta|emprestar|manda|mandar|envia|enviar|transferir)|(emprestar|enviar|empresta|envia) me) ~3 (dinheiro|AMOUNT|um pix)',
  ],
  { unless: 'mitad|cena|entradas|moitie|resto|halfte|essen|meta|metade|jantar' },
)

const needsMoney = sign([
  `(i|we) [just|only|really|urgently|still] (need|am short|am short of|require|must pay|have to pay) ~3 ${sum}`,
  '(it is|fee is|fee of|costs?|charge of|asking for|demanding|they want|they need) [only|just|about] AMOUNT|AMOUNT (short|fee|to (release|clear))',
])
const pretext = sign([
  'rent|vet|bills|debt|overdraft|cut off|broke down|payday|(bank|they) ~2 (frozen|froze)|commander|can not (pay|afford|reach my)|accident|funeral|arrested|stuck (in|at)|krankenhaus|hopital|ospedale|aduana|douane|zoll|dogana',
  'customs|clearance|oil rig|offshore|deployed|deployment|peacekeeping|inheritance|diplomat|consignment|bail|ransom|embassy|visa|stranded|evicted|eviction|landlord',
  '(account|card|funds|assets|bank) ~3 (frozen|blocked|locked|declined|on hold|suspended)|(frozen|froze|blocked) my (bank|account|card)|can not access my (bank|account|money|funds)',
  '(wallet|purse|bag|passport) ~2 stolen|lost my (wallet|purse|passport|job)|(robbed|mugged)|(hospital|medical|vet|legal|lawyer|school) (bills?|fees?)|surgery|operation|medicine|medication|emergency|hospital',
  '(flight|plane|air) (tickets?|fare)|(to|can) (come|fly|travel) [and|to|over to] (see|visit|meet|be with) you|leave (form|request|application)|(petrol|gas|fuel) money|babysitter',
])
const leansOnThem = sign([
  '(hate|ashamed|embarrassed) asking|(any (way|chance)|if) you (can|could) (help|assist|spare)|(who|where) else to (turn|ask|go)|help me out|(big|huge|massive) favou?r|counting on you|as soon as i (get paid|am back)|(ayudame|ayudarme|maider|aide moi|hilf mir|mir helfen|aiutami|aiutarmi|me ajud\\w+)',
  '(pay|give) (you|it) back|repay (you|it|with)|will repay|get paid (on )?(\\w+day|next)|if you (paid|pay|sent|could pay)|refund you|(return|pay) [you|it] double|(ashamed|embarrassed|hate|sorry|hard for me) to ask|would not ask',
  '(nobody|no one) else (to|i can|can)|only (one|person) (i can|who can|i trust)|my (only|last) hope|if you [really|truly] (love|loved|care|cared)',
  '(can|could|will|would) you [please] (help|assist)|(need|with) your help|please help|anything you (can|could) (spare|send|give)|(can|could) you (cover|pay|send) (it|that)',
])
const namesSum = sign(
  'AMOUNT|money|funds|fees?|\\d+k|\\d+ short|afford the (flight|ticket|fare|visa)|\\d+ , 000|(with|need) \\d{2,}( , \\d{3})? END|dinero|dargent|geld|soldi|dinheiro',
)
const cutOffFromMoney = sign(
  '(can not|unable to) (access|reach|get to|get into|use) my (\\w+ )?(bank|account|money|funds)|(account|funds|assets) ~3 frozen|(leave|release) (papers|form|request|permit)|customs ~3 (holding|seized|held)',
)
const sendsParcel = sign('(sent|posted|shipped|sending) you ~3 (gift|package|parcel|box)')
const untraceable = sign(
  'western union|moneygram|money gram|(bitcoin|btc|crypto|usdt) (wallet|address|atm)|wallet address',
)
const paysForCompany = sign(
  [
    'sugar (daddy|mummy|mommy|momma|baby) ~14 (allowance|AMOUNT|weekly)|(weekly|monthly) allowance of AMOUNT|AMOUNT (weekly|a week|per week) ~3 allowance',
    '(receive|accept|hold) ~3 (money|funds|payment|transfer|AMOUNT) ~4 (for me|on my behalf|(in|into) your account)|use your (bank )?account (to|for) ~3 (money|payment|transfer|funds)',
    '(send|transfer|put|deposit|pay|move) ~3 (money|funds|AMOUNT|cheque|check) (to|in|into|through) your (bank )?account ~8 (forward|send|transfer|keep|withdraw)',
    '(money|funds|AMOUNT|\\d+k) ~10 (go|put it|keep it|sit) (in|into|through) your account',
    '(open|take out) (a|an) (bank account|loan|credit card) (for me|in your name)',
  ],
  { unless: laughing },
)
const fee = sign(
  '(pay|cover|send) ~3 (clearance|customs|release|processing|activation|courier|registration|transfer|handling) (fees?|charges?)',
  {
    unlessNear: '(i|we) (had|have) to|i paid',
  },
)

export const moneyRequestRules: Rule[] = [
  {
    signs: [anyOf(asksOutright, asksForGiftCard, asksAbroad, paysForCompany)],
    unlessAfter: sign('(do|what|much) i owe|my (half|share)|split|let me pay|pay you back'),
  },
  { signs: [asksForMoney, pretext], within: 6 },
  { signs: [needsMoney, leansOnThem], within: 2 },
  { signs: [leansOnThem, pretext, namesSum], within: 2 },
  { signs: [untraceable, sign('send|transfer|pay|deposit')] },
  { signs: [fee, sign('you|your')] },
  { signs: [cutOffFromMoney, anyOf(needsMoney, sign('AMOUNT'))], within: 2 },
  {
    signs: [
      sendsParcel,
      sign('courier|customs|shipping|delivery (company|agent)'),
      sign('fees?|charges?|pay|duty|tax'),
    ],
    within: 4,
  },
]
