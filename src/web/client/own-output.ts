import { splitAtBlanks } from '../../contract/blanks.js'
import { readDraft, writeDraft } from './drafts.js'

const draftName = 'own-output'
const mostRemembered = 60
const likeness = 0.7
/** Fewer triples than this could be anyone's words, unless they are the whole suggestion. */
const telling = 14

const remembered = (): string[] => JSON.parse(readDraft(draftName) || '[]')

export function rememberSuggested(text: string): void {
  const texts = remembered()
  if (!texts.includes(text)) writeDraft(draftName, JSON.stringify([...texts, text].slice(-mostRemembered)))
}

export const forgetSuggested = (): void => writeDraft(draftName, '')

/** Runs of three letters, so that a slip or an edit spoils only its neighbours. */
function triplesOf(text: string): string[] {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  return Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3))
}

let known: { from: string; suggestions: Set<string>[] } | undefined

function suggestions(): Set<string>[] {
  const from = readDraft(draftName)
  if (known?.from !== from) {
    const wordsOf = (text: string): string[] =>
      splitAtBlanks(text).flatMap((part) => (part.isBlank ? [] : triplesOf(part.text)))
    known = { from, suggestions: remembered().map((text) => new Set(wordsOf(text))) }
  }
  return known.suggestions
}

/** Whether a text is, give or take, one that this tab was offered, or a bubble's worth of one. */
export function wasSuggested(text: string): boolean {
  const triples = [...new Set(triplesOf(text))]
  return suggestions().some((suggestion) => {
    const shared = triples.filter((triple) => suggestion.has(triple)).length
    const isMostOfSuggestion = shared > suggestion.size * likeness
    const isMostOfText = shared > triples.length * likeness
    return shared >= telling ? isMostOfSuggestion || isMostOfText : isMostOfSuggestion && isMostOfText
  })
}
