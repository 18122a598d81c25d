import { sentencesOf } from './words.js'

/** Cuts a text into stretches of at most so many words, keeping sentences whole and together where they fit. */
export function stretchesOf(text: string, mostWords: number): string[] {
  const stretches: string[][] = []
  for (const sentence of sentencesOf(text)) {
    const words = sentence.match(/\S+/g) ?? []
    for (let from = 0; from < words.length; from += mostWords) {
      const some = words.slice(from, from + mostWords)
      const last = stretches.at(-1)
      if (last && last.length + some.length <= mostWords) last.push(...some)
      else stretches.push(some)
    }
  }
  return stretches.map((words) => words.join(' '))
}
