import { Fault } from './faults.js'

// Some chat templates open the tag themselves, so only its end shows.
const closedThinking = /^(?!\s*\{)[\s\S]*(?:<\/(?:think|thinking|reasoning)>|\[\/think\])/i
const openThinking = /^\s*(?:<(?:think|thinking|reasoning)>|\[think\])/i
const jsonStart = /\{\s*["']|^\s*\[\s*["{]/m
const listMarker =
  /^(?:[-*•]\s+)?(?:(?:text|answer|option|reply|question|q)[ _]?)?(\d{1,2})(?:[.):]\s+|\s+-\s+)|^[-*•]\s+/i

export interface ListedLine {
  text: string
  number?: number
  isListed: boolean
}

/** Removes the thinking and code fences that a server left around the answer. */
export function bareAnswer(text: string): string {
  const answer = text.replace(closedThinking, '')
  return openThinking.test(answer) ? '' : answer.replace(/^[ \t]*```[a-z]*|```[ \t]*$/gim, '').trim()
}

/** The JSON in an answer, or undefined for prose. Broken JSON throws, so that it is never read as lines of text. */
export function jsonIn(text: string): unknown {
  const start = text.search(jsonStart)
  const end = Math.max(text.lastIndexOf('}'), text.lastIndexOf(']')) + 1
  try {
    return JSON.parse(start < 0 ? text : text.slice(start, end))
  } catch {
    if (start < 0 && !text.startsWith('{')) return undefined
    throw new Fault(end > start ? 'unreadable' : 'cutOff')
  }
}

/** The lines of a prose answer, without the remarks that a model puts around a list. */
export function linesIn(text: string): ListedLine[] {
  const lines = text
    .split('\n')
    .map((line) => line.replaceAll('**', '').trim())
    .filter((line) => line !== '' && !line.endsWith(':') && !/^"?outcome"?:/i.test(line))
    .map((line): ListedLine => {
      const marker = listMarker.exec(line)
      const number = marker?.[1] ? Number(marker[1]) : undefined
      return { text: line.slice(marker?.[0].length), number, isListed: marker !== null }
    })
  return lines.some((line) => line.isListed) ? lines.filter((line) => line.isListed) : lines
}
