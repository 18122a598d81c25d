import { type Gist, sameness } from './same-turn.js'

export interface Overlap {
  /** The turns that are one message, as positions in each list, in order. Never empty. */
  pairs: { earlier: number; later: number }[]
  /** The sameness of the pairs, less a cost for each turn among them that has no partner. */
  score: number
}

type Span = [start: number, end: number]

const pieceLength = 60
const slack = 20
const unpairedCost = 0.7

/** Where two runs of turns show the same stretch of a chat. Only their ends are compared closely, so time is linear. */
export function findOverlap(earlier: Gist[], later: Gist[]): Overlap | null {
  const spans: [Span, Span][] = []
  for (const piece of endsOf(later)) for (const span of placesFor(later, piece, earlier)) spans.push([span, piece])
  if (later.length > pieceLength) {
    for (const piece of endsOf(earlier)) for (const span of placesFor(earlier, piece, later)) spans.push([piece, span])
  }
  const found = spans
    .flatMap(([inEarlier, inLater]) => align(earlier, inEarlier, later, inLater) ?? [])
    .sort((a, b) => b.score - a.score)
  const [best] = found
  if (!best || later.length <= pieceLength) return best ?? null
  // A long overlap was seen a piece at a time.
  const pieces = found.filter(({ score }) => score >= best.score / 3).flatMap(({ pairs }) => pairs)
  const pairs = [...new Map(pieces.map((pair) => [pair.later, pair])).values()].sort((a, b) => a.later - b.later)
  return { pairs, score: best.score }
}

function endsOf({ length }: Gist[]): Span[] {
  const last: Span = [Math.max(0, length - pieceLength), length]
  return length > pieceLength ? [last, [0, pieceLength]] : [last]
}

/** A piece may lie at either end of the thread, or where most of its turns are found word for word. */
function placesFor(source: Gist[], [start, end]: Span, thread: Gist[]): Span[] {
  const reach = end - start + slack
  if (thread.length <= 2 * reach) return [[0, thread.length]]
  const positions = new Map(source.slice(start, end).map(({ letters }, position) => [letters, position]))
  const votes = new Map<number, number>()
  let best = { offset: 0, votes: 0 }
  thread.forEach(({ letters }, index) => {
    const position = positions.get(letters)
    if (position === undefined) return
    const offset = index - position
    const total = (votes.get(offset) ?? 0) + letters.length
    votes.set(offset, total)
    if (total >= best.votes) best = { offset, votes: total }
  })
  return [
    [thread.length - reach, thread.length],
    [0, reach],
    [Math.max(0, best.offset - slack), Math.min(thread.length, best.offset + reach)],
  ]
}

interface Chain {
  earlier: number
  later: number
  score: number
  previous?: Chain
}

/** The best chain of pairs. It pays for the turns that it skips, and for those left on both sides at either end. */
function align(earlier: Gist[], [top, bottom]: Span, later: Gist[], [start, end]: Span): Overlap | null {
  const chains: Chain[] = []
  let best: { chain: Chain; score: number } | undefined
  earlier.slice(top, bottom).forEach((old, row) => {
    later.slice(start, end).forEach((fresh, column) => {
      const weight = sameness(old, fresh)
      if (weight === 0) return
      const [i, j] = [top + row, start + column]
      const chain: Chain = { earlier: i, later: j, score: weight - unpairedCost * Math.min(row, column) }
      for (const previous of chains.slice(-400)) {
        if (previous.earlier >= i || previous.later >= j) continue
        const score = previous.score + weight - unpairedCost * (Math.max(i - previous.earlier, j - previous.later) - 1)
        if (score > chain.score) Object.assign(chain, { score, previous })
      }
      chains.push(chain)
      const score = chain.score - unpairedCost * Math.min(bottom - 1 - i, end - 1 - j)
      // A repeated "haha" is no proof in the middle of a thread, but it is where the thread left off.
      const needed = i === earlier.length - 1 ? 0.4 : j === later.length - 1 && i < 2 ? 0.9 : 1.2
      if (score >= needed && score >= (best?.score ?? 0)) best = { chain, score }
    })
  })
  if (!best) return null
  const pairs: Overlap['pairs'] = []
  for (let link: Chain | undefined = best.chain; link; link = link.previous) {
    pairs.unshift({ earlier: link.earlier, later: link.later })
  }
  return { pairs, score: best.score }
}
