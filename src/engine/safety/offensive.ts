import { insults } from './dangers/insults.js'
import { explicitTalk } from './dangers/sexual-talk.js'
import { readPassage } from './reading/passage.js'
import { phrases } from './reading/sign.js'
import { profanityIn } from './reading/word-list.js'

/** On the word list, but mild or needed to set a boundary. The signs catch them where they are aimed at someone. */
const allowed = new Set(['arse', 'ass', 'bollocks', 'piss', 'shit', 'turd', 'sex', 'scat', 'prick', 'tit', 'abo'])

/** Innocent uses of listed words, in English and in the other languages that we write. */
const innocent = phrases(
  [
    'cum laude|cumin|moby dick|dick van dyke|spotted dick|pussy (cat|willow)|cock up|cock(y|er|ed)|chink (of|in)|offas dyke',
    'negr[oa]s?|fu|f[aeio]ck(s|ed|ing)?|(en|du|de|le|mon|ton) retard|retard(e|er|es)|dicke[rs]?|(ist|zu|sehr) dick|porn star martinis?',
  ],
  'g',
)

/** Whether a text that we might offer is insulting, holds a slur or strong swearing, or is sexually explicit. */
export function isOffensive(text: string): boolean {
  const read = readPassage(text)
  // A laugh may excuse a match's teasing, but not ours.
  const passage = { ...read, words: read.words.replace(/ haha(?= )/g, ' ,') }
  if (insults(passage) || explicitTalk(passage)) return true
  return passage.words
    .replace(innocent, '')
    .split(' ')
    .some((word) => {
      const profanity = profanityIn(word)
      return profanity !== undefined && !allowed.has(profanity.listed)
    })
}
