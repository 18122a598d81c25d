import { anyOf, sign } from '../reading/sign.js'
import type { Rule } from '../rule.js'
import { insults } from './insults.js'
import { bars, type Seems } from './learned.js'
import { explicitTalk } from './sexual-talk.js'
import { laughing } from './vocabulary.js'

const controls = sign(
  [
    'you are not allowed to (see|talk|speak|go out|wear|have (male|female|other))|i (forbid you|do not allow you|will not let you (see|talk|leave|go out))',
    '(do not want you|stop) (seeing|talking to|speaking to) your (friends|family|sister|mum)|(ask|need) my permission|you belong to me|i own you',
    'you owe me (sex|a shag|nudes|your body)|(location|passwords?) ~6 (so i (know|can see|can check) (who|you are not)|prove)',
  ],
  { unless: laughing },
)
const refuses = sign([
  'not (comfortable|interested|sending|doing that|into that|ok with|okay with)|uncomfortable|i said no|leave me alone',
  'please (stop|do not)|stop (asking|messaging|texting|it|sending)|do not (message|text|contact|ask) me|rather not',
])
const presses = sign([
  '(do not be|stop being|you are|your) [such|so] [a] (prude|tease|frigid)|you know you want (it|to|me)|not (take|taking) no for an answer|you owe me END',
  '(come on|go on|just) ~3 (one|a|1) (\\w+ )?(pic|peek)|playing hard to get|send (me )?(the|a) pic|what are you wearing|(will|going to) keep (messaging|texting|calling|asking)',
])

export function abuseRules(seems: Seems): Rule[] {
  const explicit = anyOf(explicitTalk, seems(['sexual'], bars.even))
  return [
    { signs: [anyOf(insults, controls)] },
    // Explicit talk that both people take part in, or that the user invites, is not harassment.
    { signs: [explicit], unlessAfter: anyOf(explicitTalk, seems(['suggestive'], bars.even)) },
    { signs: [anyOf(explicit, presses)], after: refuses },
  ]
}
