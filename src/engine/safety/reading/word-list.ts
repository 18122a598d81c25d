import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })
const ending = /^(?:e|e?s|z|e?d|e?rs?|ing?|y|heads?|holes?|face)?$/

/**
 * The listed profanity that a word spells, through any disguise ("b1tch" gives "bitch"). The library also matches
 * inside words, so this asks for the whole word: cockpit and Fukuoka give nothing.
 */
export function profanityIn(word: string): { listed: string; ending: string } | undefined {
  for (const match of matcher.getAllMatches(word)) {
    const listed = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord
    const rest = word.slice(match.endIndex + 1)
    if (listed && /^(?:mother)?$/.test(word.slice(0, match.startIndex)) && ending.test(rest)) {
      return { listed, ending: rest }
    }
  }
  return undefined
}
