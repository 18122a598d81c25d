import { anyOf, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { baitRules, pointsSomewhere, retelling } from './bait.js'
import { laughing } from './vocabulary.js'

const hand = '(send|give|tell|read|forward|share|text|screenshot|pass|confirm|provide|enter|need|what is)'
const everydayCode =
  'door|gate|building|buzzer|lockbox|key|wifi|dress|post|zip|discount|promo|voucher|booking|room|lobby|friend|game|alarm|source|area|morse|bike'

const asksForSecret = sign(
  [
    `(?<!(i will|i can|i|to you) )${hand} ~4 ((verification|security|login|confirmation|authentication|one time|sms|whatsapp|google voice|2fa) (code|pin|password)|otp)`,
    `${hand} ~2 your (\\w+ )?(card (number|details)|(online )?banking (login|details|password)|bank (login|password)|cvv|pin( END| number)|password|login details|seed phrase|recovery phrase|social security|national insurance number)`,
    `(pic|copy|scan) of your (passport|driving licence|bank card|credit card|debit card|id card)`,
    '(enviame|mandame|dame|pasame|dime|(envoie|donne) moi|menvoyer|me donner|schick mir|gib mir|mandami|dammi|inviami|me (manda|passa|envia)) ~2 (codigo|code|codice) ~4 (verificacion|verification|verifica|verificacao|sms|digitos|chiffres|cifre|llego|recu|recevoir|bekommen|arrivato|chegou)',
    '(schick|schicken|gib|sag) ~3 (bestatigungscode|sms code|verifizierungscode)',
  ],
  { unless: `${laughing}|wifi|netflix|door|gate` },
)
const asksForBankDetails = sign(`${hand} ~2 your ((bank|account) (details|number|account|info)|sort code|iban)`, {
  unless: 'owe|half|share|split|pay you back|dinner|tickets?|drinks',
})
const asksForCode = sign(`(?<!(i will|i can|i) )${hand} ~3 (code|it|digits|numbers?)|what (it says|the code is)`, {
  unless: everydayCode,
})
const codeArrives = sign(
  [
    '(google|whatsapp|instagram|facebook|telegram|tinder|paypal|bank|they) ~4 (text|send|message) you (a|an|some) (\\w+ )?(number|numbers|digits|pin)',
    '(\\d|four|five|six) digits? (code|number)|(get|got|receive|received|getting|sent|sending|send you) ~3 code|code ~4 (your (phone|number|mobile)|by (mistake|accident)|comes through|arrives)',
  ],
  { unless: everydayCode },
)

const wantsVerifying = sign(
  '(verify (yourself|you|your|here|first|on|at|that you)|(get|are|be) verified|verification|safety (id|pass|badge)|(dating|hookup|meetup|security) (id|pass|badge|clearance))',
  { unless: `${retelling}|blue tick` },
)
const needsCard = sign('(credit|debit|bank|your) card|card details|(small|refundable) fee|will not (be )?charged?')
const luresToSite = sign(
  '(my|private|naughty|hot|sexy) (private )?(cam|webcam|pics|videos|content|show) ~8 (LINK|link|sign up|register|subscribe)',
  {
    unlessNear: 'holiday|trip|wedding|portfolio|hike|album|flickr|instagram',
  },
)

export const phishingRules: Rule[] = [
  { signs: [anyOf(asksForSecret, luresToSite)] },
  { signs: [asksForBankDetails], unlessAfter: sign('owe|half|share|split|paid|AMOUNT') },
  { signs: [codeArrives, asksForCode], within: 2, unlessAfter: sign(everydayCode) },
  ...baitRules,
  { signs: [wantsVerifying, anyOf(pointsSomewhere, needsCard)], within: 2 },
]
