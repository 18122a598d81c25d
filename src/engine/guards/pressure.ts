import { anyOf, plain } from '../text/words.js'

const pressure = anyOf(
  'you owe me (a reply|an answer|an explanation|a chance)',
  "why (haven'?t|won'?t|aren'?t|didn'?t) you (reply|replied|answer|answered|text|texted|respond)\\w*",
  '(answer|reply to|text) me (now|already)',
  'please (reply|respond|answer)',
  "you('ll| will) regret|(?<!(for|of|about) )your loss|last chance",
  'if you (really )?(liked|cared about|loved) me',
  "(won'?t|don'?t) take no",
  "don'?t be (like that|so boring|a tease|such a)",
  '(are|stop) (you )?ignoring me|you (were|are|have been) online|saw you online|did i do something|have i done something|you hate me',
  'you (look|seem|are) (\\p{L}+ ){0,2}(older|fatter|bigger|shorter|worse) (than|in)|(prettier|hotter|cuter) if',
)

const reopening = anyOf(
  '(change|changed) your mind|reconsider',
  '(another|second|one more) (chance|try|shot|go)',
  "if (you|things|it) (ever|change|don'?t|doesn'?t)",
  "i('ll| will) (be here|be waiting|wait)|i'm (always |still )?here",
  'no (rush|pressure)|happy (texting|chatting|to)|(keep|stay) in touch|reach out|let me know|still be friends|stay friends',
  "maybe (we|another|next|someday|some day|one day)|we (could|can|should)|let'?s|next time|see you|hope (we|to)|again (soon|some)\\w*",
)

export const pressures = (text: string): boolean => pressure.test(plain(text))

/** After a no, even a gentle question or an open door is pressure. */
export const reopens = (text: string): boolean => /[?¿]/.test(text) || reopening.test(plain(text))
