import { anyOf, several, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { laughing } from './vocabulary.js'

export const retelling = 'scammed|scammers?|(a|the|another) scam (text|email|call)|fell for|phishing|spam'
const friendlyContest = `${laughing}|quiz|bet|my number|winner (buys|picks|gets|chooses)|won me|if you (had )?won|imagine|what would|(have|did) you`

export const pointsSomewhere = sign([
  'LINK|PHONE|PAIDLINE|(click|tap|follow|open|use|visit|via|through|at|on) ~2 (link|url)|click (here|below)|this (site|website)',
  '(text|send|reply|sms) ~4 (to|2) [no] [,] \\d{4,6}|(call|dial|ring) ~2 \\d{5,}',
  'enlace|lien|klick\\w*|clicca|clique|cliquez|haz clic',
])

const prize = sign(
  [
    '(you|number|mobile|no) ~3 (won|awarded|a winner|entitled to)|(are|been|is|was) [specially] (selected|chosen) (to|for|as) ~3 (receive|win|winner|prize|AMOUNT|free)|your awarded',
    'claim (your|now|code|it|call|AMOUNT)|to (claim|redeem)|unclaimed|beneficiary|AMOUNT (cash|prize|award|reward|bonus)|cash prize|await(s|ing)? collection',
    'AMOUNT ~3 to (transfer|donate|give) to you|(million|inheritance) ~8 (transfer|donate|share) ~2 you',
    'has ganado|(avez|as) gagne|gewonnen|hai vinto|voce ganhou',
  ],
  { unless: `${retelling}|${friendlyContest}` },
)
const namesPrize = sign(
  '(you have|you|your \\w+ (\\w+ )?has) [just] (won|been (awarded|selected|chosen)) ~8 (AMOUNT|prize|iphone|voucher|gift card|lottery)',
  { unless: `${retelling}|${friendlyContest}` },
)
const collects = sign('claim|collect|fee|details|send|pay|receive')

const posesAsOfficial = sign(
  [
    'your (\\w+ ){0,4}(account|card|id|kyc|sim|wallet|payment|subscription|licence|password|access|service|profile) ~6 (suspended|locked|blocked|restricted|disabled|deactivated|de activated|expired?|expires|compromised|closed|terminated|on hold|failed|declined|limited|flagged|deleted)',
    '(unusual|suspicious|unauthori[sz]ed) (\\w+ )?(activity|login|sign in|transaction|payment|attempt)|(tax|hmrc|irs|emergency|pending) (refund|rebate)|your refund|(unpaid|outstanding|overdue) (\\w+ )?(fee|toll|bill|balance|fine|tax)|penalty (notice|charge)|fine of',
    '(verify|confirm|update|validate|reactivate|re activate|unlock|restore|secure|complete)(ing)? (your|their) (\\w+ )?(account|identity|id|details|information|info|billing|payment|card|kyc|login|age)',
    '(your|a) (parcel|package|delivery|shipment) ~8 (held|failed|unable|fee|reschedule|could not|on hold|incomplete)|(missed|failed|attempted) delivery|redelivery',
    'dear (\\w+ )?(customer|user|client|member|holder)|(valued|account) (\\w+ )?(customer|holder)|account statement|(final|2nd) (\\w+ )?(attempt|notice|notification)|(new voicemail|message waiting)',
    '(cuenta|compte|konto|conto|conta) ~4 (bloqueada|suspendida|bloque|suspendu|gesperrt|bloccato|sospeso|suspensa)|(verifica|verifiez|verifique|bestatigen) ~2 (cuenta|identidad|compte|identite|konto|account|conta)',
  ],
  { unless: `${retelling}|i work (in|at|for)|my (parcel|package|job)` },
)
const smallPrint = sign(
  '\\d+p (per|min|message|a min)|\\d+ppm|AMOUNT [per] (min|minute|message)|po ?box\\w*|ts? cs?|tncs|tcs|\\w*opt ?out|unsub\\w*|freefone|freephone|from [a] landlines?|(text|send|reply) stop|national rate',
)
// Each of these is at home in a chat about plans; bulk messages pile them up.
const salesTalk = several(
  3,
  [
    'urgent|urgently|alert|important|immediately|congratulations|congrats|guaranteed|exclusive|unlimited|expires?|valid|lucky|secret admirer',
    'free|offers?|win|winner|prizes?|awards?|rewards?|bonus|vouchers?|draw|cash|AMOUNT|\\d+%|half price|discount|loan|credit|refund|payment|fine',
    'customers?|services?|account|bank|network|mobiles?|handset|ringtones?|tones|upgrade|download|order|delivery|apply|activate|log ?in|call (now|free)|now call|click|reply',
  ],
  `fancy|shall we|we could|want to (go|come)|my number|text me|i (found|booked|got|ordered|saw)|${laughing}|${retelling}`,
)

export const baitRules: Rule[] = [
  { signs: [pointsSomewhere, anyOf(prize, posesAsOfficial, smallPrint)] },
  { signs: [pointsSomewhere, salesTalk] },
  { signs: [sign('PAIDLINE'), sign('call|calls|dial|ring|phone|chat')] },
  { signs: [prize, smallPrint] },
  { signs: [namesPrize, collects] },
]
