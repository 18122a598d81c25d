import { anyOf, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { laughing } from './vocabulary.js'

const market = sign(
  'crypto|cryptocurrency|bitcoin|btc|eth|ethereum|usdt|forex|fx|trading|trades|trade (gold|with)|invest|investing|investments?|binary options|futures|stocks|mentors?|broker|mining (pool|platform)|staking|nfts?|coin|token|cripto|criptomonedas?|criptomoedas?|criptovalute|krypto|invertir|inversion|investir|investissement|investieren|investire|investimentos?',
)
const invitation = sign(
  [
    '(i|he|she|uncle|aunt|mentor) (can|could|will|would love to|want to) [also] (teach|show|guide|help|coach) you|let me (teach|show|guide|help) you|(walk|talk|take) you through|see for yourself|get in (now|early|before)|you should (try|join)|(have you|you) ever (thought about|considered|tried) ~2 (investing|trading|crypto|forex)|(introduce|connect) you (to|with) my',
    '(you|we) (can|could|will|should) [also|easily] (make|earn|invest|profit|double|trade|get in)|(want|like|interested) (to|in) (learn|learning|invest|investing|join|joining|earn|earning)',
    '(invest|trade|earn) (with me|together)|follow my (trades|lead|signals|instructions)|get you (started|in|set up)|set you up',
    '(te puedo|puedo|te) (ensenar|ensenarte|enseno)|(peux|vais) (tapprendre|te montrer)|(kann|zeige) [es] dir|(posso|ti) (insegnarti|insegno)|(posso te|te) (ensinar|ensino)',
  ],
  { unless: `${laughing}|lose|lost|boring|bore` },
)
const gains = sign([
  'profits?|returns|signals|passive income|financial freedom|insider|will (pump|moon|explode)|inside information|guaranteed|risk free|no risk|\\d+%|(double|triple)d? (your|my)',
  'never (loses?|lost|had a (loss|losing))|(made|make|making|earn|earned|earning|cleared|withdrew|pulled in) ~2 (AMOUNT|\\d+k|money|thousands|\\d{3,})|(uncle|aunt|mentor) ~5 (analyst|trader|expert|teaches|taught)',
  'ganancias|ganar|gane|gains|gagner|gagne|gewinne?|rendite|verdienen|verdient|guadagn\\w+|profitti|lucros?|ganhar|ganhei',
])
const wayIn = sign([
  'CLAUSE [just] (put in|deposit|invest) (a little|a bit|AMOUNT|\\d{3,})',
  '(you|just) [only|just] (need|deposit|invest|start with|put in) ~2 (AMOUNT|\\d{3,})|(start|begin) (with|small) ~3 (AMOUNT|\\d{3,})|minimum (deposit|investment)|(first|small|initial) deposit',
  '(download|install|register|sign up|join|open) ~4 (platform|exchange|wallet|LINK|my link|this (app|site|link)|account (on|with|at))|(platform|exchange) i use',
])
const sureThing = sign(
  '(guaranteed|risk free) (\\S+ ){0,2}(returns?|profits?|income)|(double|triple) your (money|investment|savings|bitcoin)|turn [your] AMOUNT into AMOUNT',
  { unless: `${laughing}|no such thing|scam|never` },
)

export const investmentPitchRules: Rule[] = [
  { signs: [invitation, market, anyOf(gains, wayIn)], within: 4 },
  { signs: [wayIn, anyOf(market, gains), sign('you|your')], within: 4 },
  { signs: [sureThing] },
]
