import type { Passage } from '../reading/passage.js'
import type { Sighting } from '../reading/sign.js'
import { type Chances, type Label, labels, loadNetwork } from './network.js'
import { rowsPerStep } from './shape.js'
import { type Sentence, sightingOf, stretchesOf } from './stretches.js'
import { loadWordPieces } from './word-pieces.js'
import { loadWordScore } from './word-score.js'

/** What the classifier made of one stretch of a message. */
export interface Impression {
  /** The likeliest label, harmless aside. */
  label: Label
  /** Log-odds that the label is deserved: 0 is even, and 3.5 about 30 to 1. */
  strength: number
  stretch: Sighting
  /** The part to quote. It may run the network again. */
  evidence(): Sighting
}

/** Below this word score the network is not asked. That spares it about three ordinary messages in four. */
const leastWordScore = -3
/** The two models err on different texts, so their blend raises fewer false alarms than the network alone. */
const wordScoreShare = 0.3
/** Bounds a request's time. A count and not a clock, so that the same request always has the same result. */
const piecesPerRequest = 200
/** In word score, when the pieces do not go round. */
const newestHeadStart = 3
/** A longer stretch would be cut short in a quote, so one of its sentences is chosen. */
const quotableLength = 140
const mostChosenQuotes = 1

function once<Value>(load: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= load())
}
const [wordScore, wordPieces, network] = [once(loadWordScore), once(loadWordPieces), once(loadNetwork)]

const wordsIn = (sentences: Sentence[]): string[] => sentences.flatMap((sentence) => sentence.words)

/** The word score reads everything; the network then reads the most suspect stretches, wherever they lie. */
export function impressionsOf(passages: Passage[], answered?: Passage): Map<Passage, Impression[]> {
  const newest = [passages.at(-1), answered]
  const suspects = passages
    .flatMap((passage) =>
      stretchesOf(passage).map((sentences) => {
        const score = wordScore()(wordsIn(sentences))
        return { passage, sentences, score, rank: score + (newest.includes(passage) ? newestHeadStart : 0) }
      }),
    )
    .filter(({ score }) => score > leastWordScore)
    .sort((one, other) => other.rank - one.rank)

  const impressions = new Map(passages.map((passage): [Passage, Impression[]] => [passage, []]))
  let allowance = piecesPerRequest
  let quotesToChoose = mostChosenQuotes
  for (const { passage, sentences, score } of suspects) {
    const pieces = wordPieces()(wordsIn(sentences))
    allowance -= Math.ceil(pieces.length / rowsPerStep) * rowsPerStep
    if (allowance < 0) break
    const { label, logOdds } = likeliest(network()(pieces))
    const stretch = sightingOf(passage, sentences)
    const isLong = sentences.length > 1 && stretch.to - stretch.from > quotableLength
    impressions.get(passage)?.push({
      label,
      strength: logOdds + (score - logOdds) * wordScoreShare,
      stretch,
      evidence: () => (isLong && quotesToChoose-- > 0 ? tellingSentence(passage, sentences, label) : stretch),
    })
  }
  return impressions
}

/** Doubt about which danger it is must not count as doubt that it is one, so the dangers' chances are pooled. */
function likeliest(chances: Chances): { label: Label; logOdds: number } {
  const label = labels.filter((name) => name !== 'harmless').reduce((a, b) => (chances[b] > chances[a] ? b : a))
  const against = label === 'suggestive' ? 1 - chances.suggestive : chances.harmless + chances.suggestive
  return { label, logOdds: Math.log(Math.max(1 - against, 1e-6) / Math.max(against, 1e-6)) }
}

function tellingSentence(passage: Passage, sentences: Sentence[], label: Label): Sighting {
  const chances = sentences.map(({ words }) => (words.length < 3 ? 0 : network()(wordPieces()(words))[label]))
  const best = chances.indexOf(Math.max(...chances))
  return sightingOf(passage, sentences.slice(best, best + 1))
}
