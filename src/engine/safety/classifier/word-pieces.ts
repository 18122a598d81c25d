import { readFileSync } from 'node:fs'
import { modelFolder } from './model-folder.js'
import { mostPieces } from './shape.js'

/**
 * Gives the network's input for some words. This is BERT's WordPiece: a passage is already folded and divided into
 * words, which leaves only the longest-match step.
 */
export function loadWordPieces(): (words: string[]) => number[] {
  const pieces = readFileSync(new URL('vocabulary.txt', modelFolder), 'utf8').trimEnd().split(/\r?\n/)
  const ids = new Map(pieces.map((piece, id) => [piece, id]))
  const [unknown, opening, closing] = [pieces.indexOf('[UNK]'), pieces.indexOf('[CLS]'), pieces.indexOf('[SEP]')]

  function split(word: string): number[] {
    const found: number[] = []
    for (let start = 0, end = word.length; start < word.length; ) {
      const id = ids.get((start > 0 ? '##' : '') + word.slice(start, end))
      if (id !== undefined) {
        found.push(id)
        start = end
        end = word.length
      } else if (--end === start) return [unknown]
    }
    return found
  }

  return (words) => [opening, ...words.flatMap(split).slice(0, mostPieces - 2), closing]
}
